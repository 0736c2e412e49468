package dev.partwise.template.temperatures;

import dev.partwise.template.input.Field;
import dev.partwise.template.input.Fields;
import dev.partwise.template.input.Line;
import dev.partwise.template.input.UnreadableLineException;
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
  boolean isHeader(Line line) {
    fields.of(line);
    boolean hasYear = fields.get(0).isMostlyDigits() || fields.get(0).isWholeNumber();
    boolean hasTemperature =
        fields.get(1).isWholeNumber() && (fields.count() == 2 || fields.get(0).length() == 0);
    return !hasYear && !hasTemperature;
  }
}
