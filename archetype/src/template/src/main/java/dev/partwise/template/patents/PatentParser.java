package dev.partwise.template.patents;

import dev.partwise.template.driver.Options;
import dev.partwise.template.input.Field;
import dev.partwise.template.input.Fields;
import dev.partwise.template.input.Line;
import dev.partwise.template.input.UnreadableLineException;
import org.apache.hadoop.conf.Configuration;

/** Finds the country in a row of the NBER patent file. */
final class PatentParser {
  static final String UNKNOWN = "unknown";

  private static final String COLUMN = "patents.column";

  private final Fields fields = new Fields();
  private final int column;

  PatentParser(Configuration conf) {
    column = column(conf);
  }

  /** Returns the place of the country, counted from 0. */
  static int column(Configuration conf) {
    return Options.positive(conf, COLUMN, 5) - 1;
  }

  /** Returns two capital letters or {@link #UNKNOWN}: nothing else may become a folder's name. */
  String country(Line line) throws UnreadableLineException {
    if (fields.of(line).hasOpenQuote()) {
      throw new UnreadableLineException("a quote is not closed");
    }
    if (!fields.has(column)) {
      throw new UnreadableLineException(
          String.format(
              "split at %s, the row has no field %s (%s) for a country",
              fields.separatorName(), column + 1, COLUMN));
    }
    if (fields.isSpaced()) {
      refuseShiftedCountry();
    }
    Field country = fields.get(column);
    if (country.length() == 0) {
      return UNKNOWN;
    }
    if (!isCode(country)) {
      throw country.unreadable("country", "is not a code of two letters");
    }
    return new String(new char[] {capital(country.at(0)), capital(country.at(1))});
  }

  /** When an empty field vanishes, the state moves up, and Indiana would be filed as India. */
  private void refuseShiftedCountry() throws UnreadableLineException {
    for (int i = 0; i < column; i++) {
      Field field = fields.get(i);
      if (isCode(field)) {
        throw field.unreadable("country", "comes too early, as spaces cannot show an empty field");
      }
    }
  }

  /** Only a line without a patent's number and year can be a title, a header or a row of units. */
  boolean isHeader(Line line) {
    if (fields.of(line).startsWithNumber()) {
      return false;
    }
    if (fields.isSpaced() || fields.count() < Math.max(2, column)) {
      return true;
    }
    if (fields.get(1).isWholeNumber() || isCode(fields.get(column))) {
      return false;
    }
    boolean units = !startsAsWord(fields.get(0)) && fields.get(column).length() == 0;
    return units || startsAsWord(fields.get(column));
  }

  private static boolean startsAsWord(Field field) {
    boolean notAscii = field.at(0) < 0;
    return notAscii || isLetter(field.at(0)) && field.at(1) != ':';
  }

  private static boolean isCode(Field field) {
    return field.length() == 2 && isLetter(field.at(0)) && isLetter(field.at(1));
  }

  private static boolean isLetter(byte character) {
    return capital(character) >= 'A' && capital(character) <= 'Z';
  }

  private static char capital(byte character) {
    return Character.toUpperCase((char) character);
  }
}
