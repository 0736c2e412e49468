package dev.partwise.protocol;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The parts of one frame of a stack trace.
 *
 * @param method the class name, a dot and the method name
 * @param line the line number, or 0 if it is not known
 */
public record CodePlace(String method, String file, int line) {
  private static final Pattern TEXT = Pattern.compile("([^(]+)\\((.*?)(?::(\\d{1,9}))?\\)");

  /** Parses a stack frame such as {@code com.acme.PhoneMapper.map(PhoneMapper.java:31)}. */
  public static CodePlace of(String text) {
    Matcher parts = TEXT.matcher(text);
    return parts.matches()
        ? new CodePlace(
            parts.group(1),
            parts.group(2),
            parts.group(3) == null ? 0 : Integer.parseInt(parts.group(3)))
        : new CodePlace(text, "", 0);
  }

  public String type() {
    return method.substring(0, Math.max(0, method.lastIndexOf('.')));
  }

  /** Returns the path of the frame's source file, relative to a source folder. */
  public String sourcePath() {
    return type().substring(0, type().lastIndexOf('.') + 1).replace('.', '/') + file;
  }
}
