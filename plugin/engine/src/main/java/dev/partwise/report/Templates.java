package dev.partwise.report;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.samskivert.mustache.Escapers;
import com.samskivert.mustache.Mustache;
import dev.partwise.protocol.wording.Secrets;
import java.io.IOException;
import java.io.InputStream;
import java.io.StringReader;
import java.io.UncheckedIOException;

/**
 * The Mustache templates of the reports. Every value is escaped, so that a user's data is never
 * interpreted as markup and its invisible characters are shown.
 */
enum Templates {
  PAGE("page.html"),
  SUITE("suite.xml");

  private final String source;

  Templates(String name) {
    this.source = read(name);
  }

  private static String read(String name) {
    try (InputStream in = requireNonNull(Templates.class.getResourceAsStream(name))) {
      return new String(in.readAllBytes(), UTF_8);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  String fill(Object values, Secrets secrets) {
    Secrets spelt = SafeText.inAnySpelling(secrets);
    Mustache.Escaper escaper =
        text -> Escapers.HTML.escape(SafeText.line(spelt.hideIn(text), true));
    return Mustache.compiler()
        .withEscaper(escaper)
        .withLoader(name -> new StringReader(read(name)))
        .compile(source)
        .execute(values);
  }
}
