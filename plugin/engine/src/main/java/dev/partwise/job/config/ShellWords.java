package dev.partwise.job.config;

import dev.partwise.job.ConfigurationException;
import java.util.ArrayList;
import java.util.List;

/** Splits arguments as a shell does, without expanding anything. */
public final class ShellWords {
  private ShellWords() {}

  /**
   * Splits a line at white space outside quotes. A backslash escapes only a quote or a space, so
   * that Windows paths and regular expressions stay unchanged.
   *
   * @param name the name of the parameter that the line comes from, for error messages
   */
  public static List<String> split(String line, String name) {
    List<String> words = new ArrayList<>();
    StringBuilder word = new StringBuilder();
    boolean inWord = false;
    char quote = 0;
    for (int i = 0; i < line.length(); i++) {
      char next = line.charAt(i);
      if (quote == 0 && Character.isWhitespace(next)) {
        if (inWord) {
          words.add(word.toString());
        }
        word.setLength(0);
        inWord = false;
        continue;
      }
      inWord = true;
      String escapable = quote == 0 ? "\"' " : quote == '"' ? "\"" : "";
      if (next == '\\' && i + 1 < line.length() && escapable.indexOf(line.charAt(i + 1)) >= 0) {
        word.append(line.charAt(++i));
      } else if (next == quote || (quote == 0 && (next == '"' || next == '\''))) {
        quote = quote == 0 ? next : 0;
      } else {
        word.append(next);
      }
    }
    if (quote != 0) {
      throw new ConfigurationException(name + " has a " + quote + " that is never closed: " + line);
    }
    if (inWord) {
      words.add(word.toString());
    }
    return words;
  }
}
