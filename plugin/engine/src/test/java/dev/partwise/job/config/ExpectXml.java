package dev.partwise.job.config;

import dev.partwise.job.Expect;
import java.io.IOException;
import java.io.StringReader;
import java.util.ArrayList;
import java.util.List;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.parsers.ParserConfigurationException;
import org.w3c.dom.Node;
import org.xml.sax.InputSource;
import org.xml.sax.SAXException;

/** Lets tests in any package write rules as XML, as users do. */
public final class ExpectXml {
  private ExpectXml() {}

  /** Parses the content of an {@code <expect>} element. */
  public static Expect read(String rules) {
    return read(rules, Expect.NONE);
  }

  static Expect read(String rules, Expect inherited) {
    String xml = "<phones><expect>" + rules + "</expect></phones>";
    try {
      Node job =
          DocumentBuilderFactory.newInstance()
              .newDocumentBuilder()
              .parse(new InputSource(new StringReader(xml)))
              .getDocumentElement();
      return ExpectReader.read(new Element(node(job)).required("expect"), inherited);
    } catch (IOException | ParserConfigurationException | SAXException e) {
      throw new IllegalArgumentException(xml, e);
    }
  }

  /** Trims text as Maven does. */
  private static Element.Node node(Node element) {
    List<Element.Node> children = new ArrayList<>();
    for (Node child = element.getFirstChild(); child != null; child = child.getNextSibling()) {
      if (child.getNodeType() == Node.ELEMENT_NODE) {
        children.add(node(child));
      }
    }
    String text = children.isEmpty() ? element.getTextContent() : "";
    boolean keepsSpaces = element.getAttributes().getNamedItem("xml:space") != null;
    return new Element.Node(element.getNodeName(), keepsSpaces ? text : text.strip(), children);
  }
}
