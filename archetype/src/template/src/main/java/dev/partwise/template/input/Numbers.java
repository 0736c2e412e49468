package dev.partwise.template.input;

import java.math.BigDecimal;
import java.util.regex.Pattern;

/** Normalizes numbers as spreadsheets write them. Returns null for an ambiguous number. */
final class Numbers {
  private static final Pattern DIGITS = Pattern.compile("(\\+(\\d{1,3}[ -])?)?\\d{1,20}(\\.0)?");

  /** A whole number. It matches "2.0", but not "2.000" or "2,000", which could mean 2 or 2000. */
  private static final Pattern COUNT =
      Pattern.compile("\\+?(\\d{1,19}|\\d{1,3}([\\u00A0\\u2009\\u202F'’]\\d{3}){1,5})([.,]00?)?");

  private static final Pattern EXPONENT = Pattern.compile("\\d([.,]\\d{1,17})?[Ee]\\+?\\d\\d?");
  private static final Pattern DECIMAL =
      Pattern.compile(
          "[-+−]?(\\d{1,15}(\\.\\d+|,(\\d{1,2}|\\d{4,}))?|0,\\d+|\\.\\d+)([Ee][-+]?\\d\\d?)?");

  /** A number such as "1,250.00" or "1.250,00". The mark that comes first separates thousands. */
  private static final Pattern GROUPED =
      Pattern.compile("-?\\d{1,3}((,\\d{3}){1,4}\\.|(\\.\\d{3}){1,4},)\\d+");

  private Numbers() {}

  static boolean isDigits(String cell) {
    for (int i = 0; i < cell.length(); i++) {
      if (cell.charAt(i) < '0' || cell.charAt(i) > '9') {
        return false;
      }
    }
    return !cell.isEmpty();
  }

  static String digits(String cell) {
    if (isShortAndPlain(cell)) {
      return cell;
    }
    return DIGITS.matcher(cell).matches() ? cell.replaceAll("[ -]|\\.0", "") : null;
  }

  static String count(String cell) {
    if (isShortAndPlain(cell)) {
      return cell;
    }
    if (!COUNT.matcher(cell).matches() && !EXPONENT.matcher(cell).matches()) {
      return null;
    }
    BigDecimal value = new BigDecimal(cell.replace(',', '.').replaceAll("[^\\d.Ee]", ""));
    try {
      // Accept 9.04E+02 as 904, but refuse 1.23E+03, whose last digit was rounded away.
      return value.scale() < 0 ? null : Long.toString(value.longValueExact());
    } catch (ArithmeticException notALong) {
      return null;
    }
  }

  static String between(String cell, long least, long most) {
    String count = count(cell);
    long value = count == null ? -1 : Long.parseLong(count);
    return value >= least && value <= most ? count : null;
  }

  static String decimal(String cell) {
    if (isShortAndPlain(cell.startsWith("-") ? cell.substring(1) : cell)) {
      return cell;
    }
    if (DECIMAL.matcher(cell).matches()) {
      return cell.replace(',', '.').replace('−', '-');
    }
    return GROUPED.matcher(cell).matches()
        ? cell.replaceAll("[.,](?=.*[.,])", "").replace(',', '.')
        : null;
  }

  /** Whether a cell is just a few digits. Most are, and can skip the slow regular expressions. */
  private static boolean isShortAndPlain(String cell) {
    return cell.length() <= 15 && isDigits(cell);
  }
}
