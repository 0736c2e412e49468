package dev.partwise.protocol.wording;

import java.util.HexFormat;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Finds the first field's value in a line of compact JSON. */
final class JsonKey {
  private JsonKey() {}

  /**
   * Returns the value of the record's first field. A string is unquoted and unescaped, so that it
   * sorts like plain text. Any other value is returned as written.
   */
  static String of(String record) {
    int start = Math.min(record.length(), endOfString(record, 1) + 1);
    int depth = 0;
    int end = start;
    while (end < record.length() && (depth > 0 || ",}".indexOf(record.charAt(end)) < 0)) {
      char next = record.charAt(end);
      depth += next == '{' || next == '[' ? 1 : next == '}' || next == ']' ? -1 : 0;
      end = next == '"' ? endOfString(record, end) : end + 1;
    }
    String value = record.substring(start, end);
    return value.length() > 1 && value.startsWith("\"")
        ? unescaped(value.substring(1, value.length() - 1))
        : value;
  }

  private static int endOfString(String text, int quote) {
    int at = quote + 1;
    while (at < text.length() && text.charAt(at) != '"') {
      at += text.charAt(at) == '\\' ? 2 : 1;
    }
    return Math.min(text.length(), at + 1);
  }

  private static String unescaped(String text) {
    if (text.indexOf('\\') < 0) {
      return text;
    }
    return Pattern.compile("\\\\(u00(\\p{XDigit}{2})|[nrt\"\\\\])")
        .matcher(text)
        .replaceAll(
            escape ->
                Matcher.quoteReplacement(
                    escape.group(2) == null
                        ? escape.group().translateEscapes()
                        : Character.toString(HexFormat.fromHexDigits(escape.group(2)))));
  }
}
