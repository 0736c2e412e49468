package dev.partwise.template.temperatures;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.partwise.template.input.Line;
import dev.partwise.template.input.UnreadableLineException;
import java.io.IOException;
import org.apache.hadoop.conf.Configuration;
import org.junit.jupiter.api.Test;

class TemperatureParserTest {
  private final TemperatureParser parser = new TemperatureParser(new Configuration(false));

  private double temperature(String line) throws IOException {
    return parser.parse(Line.of(line)).temperature();
  }

  @Test
  void readsSignsAndDecimals() throws IOException {
    assertEquals(22, temperature("1950 +0022"));
    assertEquals(-0.5, temperature("1950 -0.5"));
    assertEquals(17.5, temperature("1950;17,5"));
  }

  @Test
  void refusesAThirdField() {
    Exception e = assertThrows(UnreadableLineException.class, () -> temperature("1950,17,5"));

    assertEquals("it has 3 fields, and not 2", e.getMessage());
  }

  @Test
  void tellsHeadersFromDamagedRecords() {
    assertTrue(parser.isHeader(Line.of("year temp")));
    assertFalse(parser.isHeader(Line.of("1950 e")));
  }
}
