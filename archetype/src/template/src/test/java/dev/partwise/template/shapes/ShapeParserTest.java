package dev.partwise.template.shapes;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.partwise.template.input.Line;
import org.apache.hadoop.conf.Configuration;
import org.junit.jupiter.api.Test;

class ShapeParserTest {
  private final Configuration conf = new Configuration(false);

  private Shape shapeOf(String line) {
    ShapeParser parser = new ShapeParser(conf);
    return parser.shapeOf(parser.parse(Line.of(line)));
  }

  @Test
  void comparesWithThreeFields() {
    assertEquals(Shape.TOO_SHORT, shapeOf("a\tb"));
    assertEquals(Shape.RIGHT, shapeOf("a\tb\tc"));
    assertEquals(Shape.TOO_LONG, shapeOf("a\tb\tc\td"));
  }

  @Test
  void countsEmptyFields() {
    assertEquals(Shape.RIGHT, shapeOf("a\tb\t"));
  }

  @Test
  void followsItsOptions() {
    conf.set("shapes.fields", "2");
    conf.set("shapes.separator", "::");
    assertEquals(Shape.RIGHT, shapeOf("a:b::c"));
  }
}
