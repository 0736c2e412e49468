package dev.partwise.template.phones;

import dev.partwise.template.input.Line;
import dev.partwise.template.input.UnreadableLineException;
import java.math.BigDecimal;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Reads whole numbers in the forms that spreadsheets give them, as far as those have one meaning.
 */
final class Counts {
  /** A spreadsheet adds ".0" to a count, but "2.000" may be two thousand. */
  static final Pattern PLAIN = Pattern.compile("\\+?(\\d{1,19})([.,]00?)?");

  private static final Pattern GROUPED =
      Pattern.compile("\\d{1,3}([\\u00A0\\u2009\\u202F'’]\\d{3}){1,5}([.,]00?)?");
  private static final Pattern SCIENTIFIC = Pattern.compile("\\d([.,]\\d{1,17})?[Ee]\\+?\\d\\d?");

  private Counts() {}

  static long read(Line line, String name, String field, long most) throws UnreadableLineException {
    Matcher plain = PLAIN.matcher(field);
    long value = plain.matches() ? Long.parseUnsignedLong(plain.group(1)) : formatted(field);
    if (value < 0 || value > most) {
      throw line.unreadable(name, field, "is not a whole number between 0 and " + most);
    }
    return value;
  }

  /** Returns -1 unless all digits are there: 9.04E+02 is 904, but 1.23E+03 has lost one. */
  private static long formatted(String field) {
    if (GROUPED.matcher(field).matches()) {
      return Long.parseLong(field.replaceAll("[.,].*|\\D", ""));
    }
    BigDecimal value =
        SCIENTIFIC.matcher(field).matches() ? new BigDecimal(field.replace(',', '.')) : null;
    boolean isWhole =
        value != null && value.scale() >= 0 && value.remainder(BigDecimal.ONE).signum() == 0;
    return isWhole ? value.longValue() : -1;
  }
}
