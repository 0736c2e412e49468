package dev.partwise.template.sites;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.partwise.template.input.Line;
import dev.partwise.template.input.UnreadableLineException;
import java.io.IOException;
import org.apache.hadoop.conf.Configuration;
import org.junit.jupiter.api.Test;

class SiteParserTest {
  private final SiteParser parser = new SiteParser(new Configuration(false));

  private String parse(String line) throws IOException {
    return parser.parse(Line.of(line)).toString();
  }

  @Test
  void takesTheDomainFromTheHostAlone() throws IOException {
    assertEquals("com http://www.example.com:80/A.net", parse("http://Www.Example.COM:80/A.net"));
    assertEquals("telecom b.telecom", parse("b.telecom"));
    assertEquals("other 192.0.2.7", parse("192.0.2.7"));
  }

  @Test
  void refusesTwoSitesInOneLine() {
    assertThrows(UnreadableLineException.class, () -> parse("a.com b.net"));
  }

  @Test
  void tellsHeadersFromHosts() {
    assertTrue(parser.isHeader(Line.of("URL")));
    assertFalse(parser.isHeader(Line.of("localhost")));
  }
}
