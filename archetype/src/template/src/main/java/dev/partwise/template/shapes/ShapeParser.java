package dev.partwise.template.shapes;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.partwise.template.driver.BadOptionException;
import dev.partwise.template.driver.Options;
import dev.partwise.template.input.Line;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.io.WritableComparator;

/** Judges a line by its separators. Empty fields count, and quotes mean nothing. */
final class ShapeParser {
  static final String FIELDS = "shapes.fields";
  static final String SEPARATOR = "shapes.separator";

  private final int rightFields;
  private final byte[] separator;

  ShapeParser(Configuration conf) {
    rightFields = Options.positive(conf, FIELDS, 3);
    separator = conf.get(SEPARATOR, "\t").replace("\\t", "\t").getBytes(UTF_8);
    if (separator.length == 0) {
      throw new BadOptionException(SEPARATOR, "", "one character or more");
    }
  }

  int countFields(Line line) {
    // In GBK and its like, half of a character may look like a separator.
    Text text = line.charset().equals(UTF_8) ? line.text() : toUtf8(line);
    byte[] bytes = text.getBytes();
    int fields = 1;
    for (int i = 0; i + separator.length <= text.getLength(); i++) {
      if (bytes[i] == separator[0] && isRestOfSeparator(bytes, i)) {
        fields++;
        i += separator.length - 1;
      }
    }
    return fields;
  }

  Shape shapeOf(int fields) {
    if (fields == rightFields) {
      return Shape.RIGHT;
    }
    return fields > rightFields ? Shape.TOO_LONG : Shape.TOO_SHORT;
  }

  private boolean isRestOfSeparator(byte[] bytes, int position) {
    int rest = separator.length - 1;
    return rest == 0
        || WritableComparator.compareBytes(bytes, position + 1, rest, separator, 1, rest) == 0;
  }

  private static Text toUtf8(Line line) {
    return new Text(new String(line.text().getBytes(), 0, line.text().getLength(), line.charset()));
  }
}
