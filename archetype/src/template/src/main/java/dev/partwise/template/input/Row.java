package dev.partwise.template.input;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.charset.Charset;
import java.util.Arrays;
import java.util.List;
import org.apache.hadoop.io.Text;

/** One record of a table. The reader has already checked its values. */
public final class Row {
  private final Text line;
  private final List<String> names;
  private final String[] values;
  private final Charset charset;

  Row(Text line, List<String> names, String[] values, Charset charset) {
    this.line = line;
    this.names = names;
    this.values = values;
    this.charset = charset;
  }

  /** Makes a row for a test, as in {@code Row.of("7,Oslo", "id,city", "7", "Oslo")}. */
  public static Row of(String line, String names, String... values) {
    return new Row(new Text(line), Arrays.asList(names.split(",")), values, UTF_8);
  }

  /** Returns a column's value, which is "" for an empty cell or an absent optional column. */
  public String text(String column) {
    int index = names.indexOf(column);
    if (index < 0) {
      throw new IllegalArgumentException("The job declares " + names + ", but no " + column + ".");
    }
    return values[index];
  }

  public boolean has(String column) {
    return !text(column).isEmpty();
  }

  public long count(String column) {
    return Long.parseLong(text(column));
  }

  /** Returns a column as a double. For exact amounts, use {@code new BigDecimal(text(column))}. */
  public double decimal(String column) {
    return Double.parseDouble(text(column));
  }

  /** Returns the line as it is in the file. Hadoop reuses this object for the next line. */
  public Text line() {
    return line;
  }

  public Charset charset() {
    return charset;
  }

  @Override
  public String toString() {
    return new String(line.getBytes(), 0, line.getLength(), charset);
  }
}
