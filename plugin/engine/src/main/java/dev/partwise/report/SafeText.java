package dev.partwise.report;

import dev.partwise.protocol.wording.Raw;
import dev.partwise.protocol.wording.Secrets;
import java.util.HexFormat;
import java.util.stream.Collectors;

/**
 * Makes text safe to print: one line of limited length, with invisible characters and terminal
 * escapes spelled out.
 */
public final class SafeText {
  private static final int LIMIT = 600;

  private SafeText() {}

  /**
   * Returns {@code text} with its tabs, line breaks, escape characters and invalid bytes spelled
   * out.
   */
  public static String line(String text, boolean unicode) {
    return line(text, unicode, LIMIT);
  }

  /** Like {@link #line}, but keeps line breaks and does not shorten the text. */
  public static String message(String text, boolean unicode) {
    return text.lines()
        .map(line -> line(line, unicode, Integer.MAX_VALUE))
        .collect(Collectors.joining("\n"));
  }

  /**
   * Returns the secrets together with their escaped forms. A report can then hide a secret even
   * after this class has escaped its special characters.
   */
  public static Secrets inAnySpelling(Secrets secrets) {
    return secrets
        .alsoAs(secret -> line(secret, true, Integer.MAX_VALUE))
        .alsoAs(secret -> line(secret, false, Integer.MAX_VALUE));
  }

  private static String line(String text, boolean unicode, int limit) {
    StringBuilder safe = new StringBuilder();
    int at = 0;
    while (at < text.length() && safe.length() < limit) {
      int c = text.codePointAt(at);
      at += Character.charCount(c);
      if (c == ' ' && at == text.length() && !text.isBlank()) {
        safe.append(unicode ? "\u00B7" : "\\x20");
      } else if (c >= ' ' && c <= '~') {
        safe.append((char) c);
      } else {
        safe.append(spell(c, unicode));
      }
    }
    return at < text.length() ? safe + "..." : safe.toString();
  }

  private static String spell(int c, boolean unicode) {
    if (c == '\t') {
      return unicode ? "\u2192" : "\\t";
    }
    if (c == '\n' || c == '\r') {
      return c == '\n' ? "\\n" : "\\r";
    }
    if (c < 0x80 || Raw.isStrayByte(c)) {
      return "\\x" + HexFormat.of().withUpperCase().toHexDigits((byte) c);
    }
    if (unicode && isVisible(c)) {
      return Character.toString(c);
    }
    StringBuilder escapes = new StringBuilder();
    for (char unit : Character.toChars(c)) {
      escapes.append("\\u").append(HexFormat.of().withUpperCase().toHexDigits(unit));
    }
    return escapes.toString();
  }

  private static boolean isVisible(int c) {
    int type = Character.getType(c);
    return !Character.isSpaceChar(c)
        && type != Character.CONTROL
        && type != Character.FORMAT
        && type != Character.SURROGATE
        && type != Character.UNASSIGNED;
  }
}
