package dev.partwise.protocol;

import java.util.List;

/**
 * Appends values to a record's line that the record's own text does not show, such as a field that
 * {@code toString} omits. The values follow a marker, as in {@code york→19→#| cents=1999}, where
 * each arrow is a tab. They are stored in {@code expected/} and compared with later output. The
 * assertions in the POM's {@code <expect>} see the line without these values.
 */
public final class HiddenValues {
  public static final String MARK = "\t#| ";

  /**
   * The prefix of an appended value that is not really missing from the record's text. The text
   * shows the value too, but perhaps less precisely.
   */
  public static final String RESTATED = "~";

  private HiddenValues() {}

  /**
   * Appends a marker to a record's text, followed by the field values that the text does not show.
   * The values must not contain tabs.
   */
  public static String append(String shown, List<String> values) {
    // Code that reads the line treats everything after the last marker as appended values.
    // So if the record's text itself contains the marker, append a marker even when there
    // are no values.
    return values.isEmpty() && !shown.contains(MARK)
        ? shown
        : shown + MARK + String.join("\t", values);
  }

  public static String stripFrom(String line) {
    int mark = line.lastIndexOf(MARK);
    return mark < 0 ? line : line.substring(0, mark);
  }

  public static List<String> in(String line) {
    int mark = line.lastIndexOf(MARK);
    return mark < 0 ? List.of() : List.of(line.substring(mark + MARK.length()).split("\t", -1));
  }
}
