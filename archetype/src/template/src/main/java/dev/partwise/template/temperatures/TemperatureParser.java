package dev.partwise.template.temperatures;

import dev.partwise.template.input.Field;
import dev.partwise.template.input.Fields;
import dev.partwise.template.input.Line;
import dev.partwise.template.input.UnreadableLineException;
import java.io.IOException;
import org.apache.hadoop.io.Text;

/** Reads a year and a temperature: two whole numbers, signed or not. */
final class TemperatureParser {
  private final Field field = new Field();
  private final Fields fields;

  TemperatureParser(char separator) {
    fields = new Fields(separator);
  }

  int year(Line line, Text key) throws UnreadableLineException {
    return number("year", line, key);
  }

  /** The value is the whole rest of the line, so {@code 1950,22,5} is an error and never 22. */
  int temperature(Line line, Text value) throws UnreadableLineException {
    return number("temperature", line, value);
  }

  private int number(String name, Line line, Text text) throws UnreadableLineException {
    field.set(line, text, 0, text.getLength());
    return (int) field.wholeNumber(name, Integer.MIN_VALUE, Integer.MAX_VALUE);
  }

  /** A line with a number in the place of the year or of the temperature is a record. */
  boolean isHeader(Line line) throws IOException {
    boolean hasYear = fields.of(line).startsWithNumber();
    boolean hasTemperature = fields.count() == 2 && fields.get(1).isWholeNumber();
    if (hasYear || hasTemperature) {
      return false;
    }
    // Both columns are numbers, so only the header can show that they have changed places.
    if (fields.count() == 2 && isNamedYear(fields.get(1))) {
      throw new IOException(line.describe("the year must be the first column"));
    }
    return true;
  }

  private static boolean isNamedYear(Field column) {
    Text name = new Text();
    column.copyTo(name, 0);
    return name.toString().equalsIgnoreCase("year");
  }
}
