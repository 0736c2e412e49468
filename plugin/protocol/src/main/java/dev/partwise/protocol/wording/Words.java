package dev.partwise.protocol.wording;

import java.util.List;
import java.util.stream.Collectors;

/** Formats numbers and commands for messages, the same way in every locale. */
public final class Words {
  private Words() {}

  /** Returns a number such as {@code 17,732}. */
  public static String number(long value) {
    StringBuilder digits = new StringBuilder(Long.toString(value));
    for (int at = digits.length() - 3; at > (value < 0 ? 1 : 0); at -= 3) {
      digits.insert(at, ',');
    }
    return digits.toString();
  }

  /**
   * Returns a number with its noun in the singular or plural, such as {@code 1 line} or {@code 2
   * lines}.
   */
  public static String count(long value, String noun) {
    return number(value) + " " + noun + (value == 1 ? "" : "s");
  }

  /** Returns text in quotes that a shell takes literally. */
  public static String shellQuoted(String text) {
    return "'" + text.replace("'", "'\\''") + "'";
  }

  /** Returns arguments as one line that can be pasted into a shell. */
  public static String commandLine(List<String> words) {
    return words.stream()
        .map(word -> word.matches("[\\w./:=,@+-]+") ? word : shellQuoted(word))
        .collect(Collectors.joining(" "));
  }

  /**
   * Returns {@code Job "name"} for the start of a sentence, or {@code The job} if the name is
   * blank.
   */
  public static String job(String name) {
    return name.isBlank() ? "The job" : "Job \"" + name + "\"";
  }
}
