package dev.partwise.protocol;

import java.util.List;

/**
 * The values of a record that its text does not show, such as a field that {@code toString} omits.
 * They are appended to the record's line after a marker, as in {@code york→19→#| cents=1999}. They
 * are stored in {@code expected/} and compared, but the rules in {@code <expect>} do not see them.
 */
public final class HiddenValues {
  public static final String MARK = "\t#| ";

  /** The prefix of a value that the line also shows, but possibly with a loss of detail. */
  public static final String RESTATED = "~";

  private HiddenValues() {}

  /** Appends hidden values to a line. The values must not contain tabs. */
  public static String append(String shown, List<String> values) {
    // Readers split a line at its last marker. If the data itself contains the marker, append
    // another even when there are no values.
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
