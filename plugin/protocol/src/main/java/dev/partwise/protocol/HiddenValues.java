package dev.partwise.protocol;

import java.util.List;

/**
 * Handles "hidden values": the values of a record that its text does not show, such as a field that
 * {@code toString} omits. They are appended to the record's line after a marker, as in {@code
 * york→19→#| cents=1999}. They are stored in {@code expected/} and compared with later output. The
 * assertions in the POM's {@code <expect>} see the line without them.
 */
public final class HiddenValues {
  public static final String MARK = "\t#| ";

  /**
   * The prefix that marks an appended value which the record's text already shows, but possibly
   * less precisely.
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
