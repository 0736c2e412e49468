package dev.partwise.protocol.files;

import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;

/**
 * A glob pattern for the names of output files. The JDK's globs are not used, because they depend
 * on the platform's separator and case sensitivity, and reject some names that HDFS allows.
 */
public final class Glob {
  private final String text;
  private final Pattern pattern;

  /**
   * Reads a glob with {@code *}, {@code **}, {@code ?}, {@code [0-4]}, {@code {a,b}} and escapes.
   *
   * @throws IllegalArgumentException with the reason, if it is malformed
   */
  public Glob(String text) {
    this.text = text;
    try {
      this.pattern = Pattern.compile(regex(text), Pattern.DOTALL);
    } catch (PatternSyntaxException e) {
      throw new IllegalArgumentException(e.getDescription(), e);
    }
  }

  public boolean matches(String name) {
    return pattern.matcher(name).matches();
  }

  @Override
  public String toString() {
    return text;
  }

  private static String regex(String glob) {
    StringBuilder regex = new StringBuilder();
    int braces = 0;
    int at = 0;
    while (at < glob.length()) {
      char c = glob.charAt(at++);
      if (c == '*' && glob.startsWith("*/", at)) {
        regex.append("(?:.*/)?");
        at += 2;
      } else if (c == '*' && glob.startsWith("*", at)) {
        regex.append(".*");
        at++;
      } else if (c == '*' || c == '?') {
        regex.append(c == '*' ? "[^/]*" : "[^/]");
      } else if (c == '[') {
        int end = glob.indexOf(']', at);
        require(end > at, "a [ is empty or not closed");
        regex.append(characterClass(glob.substring(at, end)));
        at = end + 1;
      } else if (c == '{') {
        braces++;
        regex.append("(?:");
      } else if (c == '}') {
        require(--braces >= 0, "a } has no matching {");
        regex.append(')');
      } else if (c == ',' && braces > 0) {
        regex.append('|');
      } else if (c == '\\') {
        require(at < glob.length(), "it ends in a backslash");
        regex.append(literal(glob.charAt(at++)));
      } else {
        regex.append(literal(c));
      }
    }
    require(braces == 0, "a { is not closed");
    return regex.toString();
  }

  private static String characterClass(String members) {
    boolean negated = members.startsWith("!") || members.startsWith("^");
    StringBuilder regex = new StringBuilder(negated ? "(?!/)[^" : "[");
    for (int i = negated ? 1 : 0; i < members.length(); i++) {
      regex.append(members.charAt(i) == '-' ? "-" : literal(members.charAt(i)));
    }
    return regex.append(']').toString();
  }

  private static String literal(char c) {
    return c < 128 && !Character.isLetterOrDigit(c) ? "\\" + c : String.valueOf(c);
  }

  private static void require(boolean condition, String problem) {
    if (!condition) {
      throw new IllegalArgumentException(problem);
    }
  }
}
