package dev.partwise.template.shapes;

import dev.partwise.template.driver.BadOptionException;
import dev.partwise.template.driver.Options;
import dev.partwise.template.input.Header;
import dev.partwise.template.input.Line;
import dev.partwise.template.input.Parser;
import org.apache.hadoop.conf.Configuration;

/** Judges a line by its separators. Empty fields count, and quotes mean nothing. */
final class ShapeParser implements Parser<Integer> {
  static final String FIELDS = "shapes.fields";
  static final String SEPARATOR = "shapes.separator";

  private final int rightFields;
  private final String separator;

  ShapeParser(Configuration conf) {
    rightFields = Options.positive(conf, FIELDS, 3);
    separator = conf.get(SEPARATOR, "\t").replace("\\t", "\t");
    if (separator.isEmpty()) {
      throw new BadOptionException(SEPARATOR, "", "one character or more");
    }
  }

  /** Returns the number of its fields. */
  @Override
  public Integer parse(Line line) {
    int fields = 0;
    for (int start = 0; start >= 0; fields++) {
      int next = line.text().indexOf(separator, start);
      start = next < 0 ? next : next + separator.length();
    }
    return fields;
  }

  Shape shapeOf(int fields) {
    if (fields == rightFields) {
      return Shape.RIGHT;
    }
    return fields > rightFields ? Shape.TOO_LONG : Shape.TOO_SHORT;
  }

  /** A header has a shape like any other line. */
  @Override
  public boolean isHeader(Line line) {
    return false;
  }

  @Override
  public void use(Header header) {}

  /** So has a row of empty fields. */
  @Override
  public boolean isBlank(Line line) {
    return Line.strip(line.text(), " \t").isEmpty() && parse(line) == 1;
  }
}
