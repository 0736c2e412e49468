package dev.partwise.maven.add;

import java.io.ByteArrayInputStream;
import java.io.StringReader;
import java.nio.charset.Charset;
import java.nio.charset.CharsetEncoder;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamConstants;
import javax.xml.stream.XMLStreamException;
import org.codehaus.stax2.LocationInfo;
import org.codehaus.stax2.XMLStreamReader2;

/** An XML file to which elements can be added, while every other byte stays as it is. */
final class XmlDocument {

  /** An element, with the places of its start tag, of its end tag and of its end. */
  record Tag(String name, int start, int contentEnd, int end, String text, List<Tag> children) {
    Optional<Tag> child(String childName) {
      return children.stream().filter(child -> child.name().equals(childName)).findFirst();
    }

    String textOf(String childName) {
      return child(childName).map(Tag::text).orElse("");
    }
  }

  private final Charset charset;
  private String text;

  XmlDocument(byte[] bytes) throws XMLStreamException {
    this.charset =
        Charset.forName(
            factory().createXMLStreamReader(new ByteArrayInputStream(bytes)).getEncoding());
    this.text = new String(bytes, charset);
    if (!Arrays.equals(bytes, bytes())) {
      throw new XMLStreamException("It has bytes that are not " + charset + ".");
    }
  }

  byte[] bytes() {
    return text.getBytes(charset);
  }

  /** Returns the elements as they are now. Adding one moves those behind it. */
  Tag root() throws XMLStreamException {
    int mark = text.startsWith("\uFEFF") ? 1 : 0;
    XMLStreamReader2 reader =
        (XMLStreamReader2) factory().createXMLStreamReader(new StringReader(text.substring(mark)));
    while (!reader.isStartElement()) {
      reader.next();
    }
    return read(reader, mark);
  }

  /**
   * Adds lines at the end of the element that {@code path} leads to, with those elements of the
   * path that are missing.
   *
   * @param lines with a tab for each level of indentation
   */
  void add(Tag parent, List<String> path, List<String> lines) throws XMLStreamException {
    Optional<Tag> next = path.isEmpty() ? Optional.empty() : parent.child(path.get(0));
    if (next.isPresent()) {
      add(next.get(), path.subList(1, path.size()), lines);
      return;
    }
    List<String> wrapped = lines;
    for (int i = path.size() - 1; i >= 0; i--) {
      wrapped = within(path.get(i), wrapped);
    }
    append(parent, wrapped);
  }

  static List<String> within(String name, List<String> lines) {
    List<String> wrapped = new ArrayList<>(List.of("<" + name + ">"));
    lines.forEach(line -> wrapped.add("\t" + line));
    wrapped.add("</" + name + ">");
    return wrapped;
  }

  private void append(Tag parent, List<String> lines) throws XMLStreamException {
    String newline = text.contains("\r\n") ? "\r\n" : "\n";
    String step =
        root().children().stream()
            .map(this::indentOf)
            .filter(indent -> !indent.isEmpty())
            .findFirst()
            .orElse("  ");
    String indent = indentOf(parent);
    StringBuilder added = new StringBuilder();
    for (String line : lines) {
      String content = line.stripLeading();
      added
          .append(newline)
          .append(indent)
          .append(step.repeat(1 + line.length() - content.length()))
          .append(encodable(content));
    }
    if (text.startsWith("/>", parent.end() - 2)) {
      text =
          text.substring(0, parent.end() - 2)
              + ">"
              + added
              + newline
              + indent
              + "</"
              + parent.name()
              + ">"
              + text.substring(parent.end());
      return;
    }
    int at = text.substring(0, parent.contentEnd()).stripTrailing().length();
    int lineEnd = text.indexOf(newline, at);
    if (lineEnd >= 0 && lineEnd < parent.contentEnd()) {
      at = lineEnd;
    } else {
      added.append(newline).append(indent);
    }
    text = text.substring(0, at) + added + text.substring(at);
  }

  private String indentOf(Tag tag) {
    String line = text.substring(text.lastIndexOf('\n', tag.start()) + 1, tag.start());
    return line.substring(0, line.length() - line.stripLeading().length());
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

  private static Tag read(XMLStreamReader2 reader, int offset) throws XMLStreamException {
    String name = reader.getLocalName();
    int start = offset + (int) reader.getLocationInfo().getStartingCharOffset();
    StringBuilder content = new StringBuilder();
    List<Tag> children = new ArrayList<>();
    while (reader.next() != XMLStreamConstants.END_ELEMENT) {
      if (reader.isStartElement()) {
        children.add(read(reader, offset));
      } else if (reader.isCharacters()) {
        content.append(reader.getText());
      }
    }
    LocationInfo end = reader.getLocationInfo();
    return new Tag(
        name,
        start,
        offset + (int) end.getStartingCharOffset(),
        offset + (int) end.getEndingCharOffset(),
        content.toString().strip(),
        children);
  }

  private static XMLInputFactory factory() {
    // This finds Woodstox, whose positions are exact where the JDK's are not.
    XMLInputFactory factory =
        XMLInputFactory.newFactory(
            XMLInputFactory.class.getName(), XmlDocument.class.getClassLoader());
    factory.setProperty(XMLInputFactory.SUPPORT_DTD, false);
    // Maven knows HTML's entities, such as &oslash;.
    factory.setProperty(XMLInputFactory.IS_REPLACING_ENTITY_REFERENCES, false);
    return factory;
  }
}
