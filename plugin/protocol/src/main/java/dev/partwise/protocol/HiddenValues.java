package dev.partwise.protocol;

import java.util.List;

/**
 * What a record's line does not show, such as a field that {@code toString} leaves out. It follows
 * the line, as in {@code york→19→#| cents=1999}. Users store this, and rules do not see it.
 */
public final class HiddenValues {
  public static final String MARK = "\t#| ";

  /** Starts a value that the line shows too, but in a form that may have lost some of it. */
  public static final String RESTATED = "~";

  private HiddenValues() {}

  /** Returns a line with its values, none of which may have a tab in it. */
  public static String append(String shown, List<String> values) {
    // The last mark is the one that counts, so one in the data needs another behind it.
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
