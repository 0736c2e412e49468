package dev.partwise.template.patents;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.partwise.template.input.Line;
import dev.partwise.template.input.UnreadableLineException;
import java.io.IOException;
import org.apache.hadoop.conf.Configuration;
import org.junit.jupiter.api.Test;

class PatentParserTest {
  private final PatentParser parser = new PatentParser(new Configuration(false));

  private String country(String row) throws IOException {
    return parser.parse(Line.of(row)).country();
  }

  @Test
  void readsTheFifthField() throws IOException {
    assertEquals("US", country("1,1963,\"1,096\",,us,\"IN\""));
    assertEquals("unknown", country("1,1963,1096,,\"\",\"\""));
  }

  @Test
  void letsOnlyTwoLettersNameAFolder() {
    assertThrows(UnreadableLineException.class, () -> country("1,1963,1096,,../x"));
  }

  @Test
  void doesNotFileTheHeaderUnderColombia() {
    assertTrue(parser.isHeader(Line.of("PATENT,GYEAR,GDATE,APPYEAR,COUNTRY")));
    assertFalse(parser.isHeader(Line.of("1,1963,1096,,CO")));
  }
}
