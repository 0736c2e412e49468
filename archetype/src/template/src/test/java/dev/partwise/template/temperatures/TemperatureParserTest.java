package dev.partwise.template.temperatures;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.partwise.template.input.Line;
import dev.partwise.template.input.UnreadableLineException;
import java.io.IOException;
import org.apache.hadoop.io.Text;
import org.junit.jupiter.api.Test;

class TemperatureParserTest {
  private final TemperatureParser parser = new TemperatureParser(' ');

  private int temperature(String value) throws IOException {
    return parser.temperature(Line.of("1950 " + value), new Text(value));
  }

  @Test
  void readsSignedNumbers() throws IOException {
    assertEquals(22, temperature("+0022"));
    assertEquals(-4, temperature("-4"));
  }

  @Test
  void refusesAThirdField() {
    Exception e = assertThrows(UnreadableLineException.class, () -> temperature("22 5"));
    assertEquals("temperature \"22 5\" is not a whole number", e.getMessage());
  }

  @Test
  void tellsHeadersFromDamagedRecords() throws IOException {
    assertTrue(parser.isHeader(Line.of("year temp")));
    assertFalse(parser.isHeader(Line.of("1950 e")));
  }
}
