package dev.partwise.report;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.samskivert.mustache.Escapers;
import com.samskivert.mustache.Mustache;
import com.samskivert.mustache.Template;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;

/** The templates of the reports. Whatever text they are filled with stays text, and visible. */
final class Templates {

  static final Template PAGE = compile("page.html");
  static final Template SUITE = compile("suite.xml");

  private Templates() {}

  private static Template compile(String name) {
    Mustache.Escaper escaper = text -> Escapers.HTML.escape(SafeText.line(text, true));
    try (InputStream in = requireNonNull(Templates.class.getResourceAsStream(name))) {
      return Mustache.compiler().withEscaper(escaper).compile(new String(in.readAllBytes(), UTF_8));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
