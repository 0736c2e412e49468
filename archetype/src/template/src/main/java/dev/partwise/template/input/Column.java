package dev.partwise.template.input;

import java.util.Locale;
import java.util.function.UnaryOperator;

/** The kinds of value that a column can hold. Add a constant for a kind of your own. */
public enum Column {
  TEXT("text", cell -> cell.contains("\uFFFD") ? null : cell),
  /** Any text but a whole number. */
  NAME("a name, so a field may be missing", cell -> Numbers.isDigits(cell) ? null : cell),
  /** A phone number or an id, which keeps its leading zeros and its plus sign. */
  DIGITS("a number of 1 to 20 digits", Numbers::digits),
  COUNT("a whole number from 0 to " + Long.MAX_VALUE, Numbers::count),
  /** A number of bytes. A header may give a unit, which must be the same for all such columns. */
  BYTES(COUNT.description, Numbers::count),
  DECIMAL("a number", Numbers::decimal),
  YEAR("a year of four digits", cell -> Numbers.between(cell, 1000, 9999)),
  HTTP_STATUS("an HTTP status from 100 to 599", cell -> Numbers.between(cell, 100, 599)),
  COUNTRY("a code of two letters", Column::country),
  /** A host or a URL, with the host in lower case. */
  SITE("one address with a valid host", Sites::tidy);

  private final String description;
  private final UnaryOperator<String> parser;

  Column(String description, UnaryOperator<String> parser) {
    this.description = description;
    this.parser = parser;
  }

  /** Returns a cell's value in a standard form, or null if it is not a valid value of this kind. */
  String parse(String cell) {
    return cell.isEmpty() ? null : parser.apply(cell);
  }

  boolean accepts(String cell) {
    return parse(cell) != null;
  }

  /**
   * Whether this cell proves that its line is data. Words prove nothing, as titles have words too.
   */
  boolean provesRecord(String cell) {
    return this == SITE ? Sites.hasPartOfHost(cell) : this != TEXT && this != NAME && accepts(cell);
  }

  /** Explains, for an error message, why a cell is not a valid value of this kind. */
  String problemWith(String cell) {
    if (cell.indexOf('\uFFFD') >= 0) {
      return Lines.quote(cell)
          + " is in another charset, which the property input.charset must name";
    }
    return Lines.quote(cell)
        + (cell.matches("\\d[.,]\\d+E\\+\\d+")
            ? " has lost digits, because a spreadsheet rounded it"
            : " is not " + description);
  }

  private static String country(String cell) {
    boolean isCode = cell.length() == 2 && isLetter(cell.charAt(0)) && isLetter(cell.charAt(1));
    return isCode ? cell.toUpperCase(Locale.ROOT) : null;
  }

  private static boolean isLetter(char letter) {
    return letter < 128 && Character.isLetter(letter);
  }
}
