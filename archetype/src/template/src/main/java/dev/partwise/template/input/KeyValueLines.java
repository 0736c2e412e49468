package dev.partwise.template.input;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.MapContext;

/** Checks the key and the value that {@code KeyValueTextInputFormat} has cut from a line. */
public final class KeyValueLines {
  /** The separator's property. Hadoop 2 and 3 share no constant for it that is not deprecated. */
  public static final String SEPARATOR =
      "mapreduce.input.keyvaluelinerecordreader.key.value.separator";

  private KeyValueLines() {}

  /**
   * Checks the key and the value, and rewrites both in a standard form. Throws if either is
   * invalid, and returns false if the line is blank.
   */
  public static boolean tidy(
      Text key, Column keyKind, Text value, Column valueKind, MapContext<?, ?, ?, ?> context)
      throws IOException {
    String first = new String(key.getBytes(), 0, key.getLength(), UTF_8);
    String second = new String(value.getBytes(), 0, value.getLength(), UTF_8);
    if (!first.equals(keyKind.parse(first)) || !second.equals(valueKind.parse(second))) {
      char separator = context.getConfiguration().get(SEPARATOR, "\t").charAt(0);
      String line = second.isEmpty() ? first : first + separator + second;
      Cells cells = new Cells(line.replaceFirst("^\uFEFF+", ""), separator);
      if (Lines.isBlank(cells.text)) {
        context.getCounter(LineCount.BLANK_LINES).increment(1);
        return false;
      }
      try {
        if (cells.count() > 2 || cells.hasOpenQuote()) {
          throw new BadRowException(
              cells.hasOpenQuote()
                  ? "a quote is not closed"
                  : "it has " + cells.count() + " fields, but should have 2");
        }
        key.set(read(cells.get(0), keyKind));
        value.set(read(cells.get(1), valueKind));
      } catch (BadRowException e) {
        throw e.at(context.getInputSplit(), line);
      }
    }
    context.getCounter(LineCount.RECORDS).increment(1);
    return true;
  }

  private static String read(String cell, Column kind) throws BadRowException {
    String value = kind.parse(cell);
    if (value == null) {
      throw new BadRowException(kind.problemWith(cell));
    }
    return value;
  }
}
