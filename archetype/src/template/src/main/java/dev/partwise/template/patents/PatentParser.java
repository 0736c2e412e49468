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
  private static final int LETTERS = 26;

  private final Fields fields = new Fields();
  private final String[] codes = new String[LETTERS * LETTERS];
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
          "split at "
              + fields.separatorName()
              + ", the row has no field "
              + (column + 1)
              + " ("
              + COLUMN
              + ") for a country");
    }
    for (int i = 0; fields.isSpaced() && i < column; i++) {
      // A state would move into the country's place, and Indiana would be filed as India.
      if (isCode(fields.get(i))) {
        throw fields
            .get(i)
            .unreadable("country", "comes too early, as spaces cannot show an empty field");
      }
    }
    Field country = fields.get(column);
    if (country.length() == 0) {
      return UNKNOWN;
    }
    if (!isCode(country)) {
      throw country.unreadable("country", "is not a code of two letters");
    }
    int first = letter(country.at(0));
    int second = letter(country.at(1));
    int index = first * LETTERS + second;
    if (codes[index] == null) {
      codes[index] = "" + (char) ('A' + first) + (char) ('A' + second);
    }
    return codes[index];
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
    return notAscii || letter(field.at(0)) >= 0 && field.at(1) != ':';
  }

  private static boolean isCode(Field field) {
    return field.length() == 2 && letter(field.at(0)) >= 0 && letter(field.at(1)) >= 0;
  }

  /** Returns a letter's place in the alphabet, from 0, or -1 for any other byte. */
  private static int letter(byte character) {
    int place = (character | 0x20) - 'a';
    return place >= 0 && place < LETTERS ? place : -1;
  }
}
