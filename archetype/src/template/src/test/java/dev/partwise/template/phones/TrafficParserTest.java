package dev.partwise.template.phones;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.partwise.template.input.Line;
import dev.partwise.template.input.UnreadableLineException;
import java.io.IOException;
import org.apache.hadoop.conf.Configuration;
import org.junit.jupiter.api.Test;

class TrafficParserTest {
  private final TrafficParser parser = new TrafficParser(new Configuration(false));

  @Test
  void readsTheSecondFieldAndTheLastThree() throws IOException {
    Request request =
        parser.parse(Line.of("1\t+8613600000001\t192.0.2.1\twww.example.com\t5\t7\t200"));
    assertEquals("13600000001", request.phone());
    assertEquals("5\t7\t12", request.traffic().toString());
  }

  @Test
  void noticesShiftedFields() {
    Line noStatus = Line.of("1\t13600000001\t3\t5\t7");
    Exception e = assertThrows(UnreadableLineException.class, () -> parser.parse(noStatus));
    assertEquals("HTTP status \"7\" is none in use, so a field may be missing", e.getMessage());
  }

  @Test
  void tellsHeadersFromDamagedRecords() {
    assertTrue(parser.isHeader(Line.of("id,phone,ip,up,down,status")));
    assertFalse(parser.isHeader(Line.of("1,1.36E+10,192.0.2.1,5,7,200")));
  }
}
