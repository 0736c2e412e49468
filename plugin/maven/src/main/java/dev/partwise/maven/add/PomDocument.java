package dev.partwise.maven.add;

import dev.partwise.job.ConfigurationException;
import dev.partwise.protocol.wording.XmlText;
import eu.maveniverse.domtrip.Document;
import eu.maveniverse.domtrip.DomTripException;
import eu.maveniverse.domtrip.Editor;
import eu.maveniverse.domtrip.Element;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.nio.charset.Charset;
import java.nio.charset.CharsetEncoder;
import java.util.Arrays;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * A POM to which elements can be added. The DomTrip library keeps the rest of the file byte for
 * byte, and indents new elements like the existing ones.
 */
final class PomDocument {
  private final Document document;
  private final Editor editor;
  private final Charset charset;

  PomDocument(byte[] bytes) {
    try {
      this.document = Document.of(new ByteArrayInputStream(bytes));
      this.charset = Charset.forName(document.encoding());
    } catch (DomTripException | IllegalArgumentException e) {
      throw refusal(e.getMessage());
    }
    this.editor = new Editor(document);
    if (!Arrays.equals(bytes, bytes())) {
      throw refusal(
          "It has bytes that are not valid "
              + charset
              + ". Fix the file's encoding, or add the job by hand.");
    }
  }

  Element root() {
    return document.root();
  }

  /** Returns the descendant at a path of element names, creating the elements that are missing. */
  Element within(Element parent, String... path) {
    Element element = parent;
    for (String name : path) {
      Element outer = element;
      element = outer.childElement(name).orElseGet(() -> add(outer, name));
    }
    return element;
  }

  Element add(Element parent, String name) {
    return editor.addElement(parent, name);
  }

  /**
   * Adds a child element with this text, escaped so that Maven reads back exactly the same text.
   */
  void add(Element parent, String name, String text) {
    addLine(parent, XmlText.element(name, text));
  }

  /** Adds one element, which is given as XML, in a line of its own. */
  void addLine(Element parent, String xml) {
    Element element = Document.of(encodable(xml)).root();
    Element placed = add(parent, element.name());
    parent.replaceChild(placed, element.precedingWhitespace(placed.precedingWhitespace()));
  }

  byte[] bytes() {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    document.toXml(bytes);
    return bytes.toByteArray();
  }

  private String encodable(String content) {
    CharsetEncoder encoder = charset.newEncoder();
    return content
        .codePoints()
        .mapToObj(
            point ->
                encoder.canEncode(Character.toString(point))
                    ? Character.toString(point)
                    : "&#" + point + ";")
        .collect(Collectors.joining());
  }

  private static ConfigurationException refusal(@Nullable String reason) {
    return new ConfigurationException("The POM cannot be edited: " + reason);
  }
}
