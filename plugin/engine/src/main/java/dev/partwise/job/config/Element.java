package dev.partwise.job.config;

import dev.partwise.job.ConfigurationException;
import dev.partwise.protocol.wording.Spelling;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;

/**
 * An element of the plugin's raw XML configuration, with strict validation. Maven's own binding
 * accepts repeated elements and typos such as {@code ture}, and its errors do not say which job is
 * wrong.
 */
public final class Element {
  private final Node node;
  private final String path;

  /**
   * An XML element as it is written in the POM. If it has no text, {@code text} is an empty string.
   */
  public record Node(String name, String text, List<Node> children) {}

  /**
   * Creates a top-level element, such as {@code <jobs>}. Paths in error messages start with its
   * name.
   */
  public Element(Node node) {
    this(node, "");
  }

  private Element(Node node, String parentPath) {
    this.node = node;
    this.path = parentPath + "<" + node.name() + ">";
  }

  public String name() {
    return node.name();
  }

  /** Fails unless every child has one of these names, and no name is repeated. */
  public Element allowing(Collection<String> names) {
    for (Element child : namedChildren()) {
      if (!names.contains(child.name())) {
        throw child.error("is not known. " + Spelling.advice(child.name(), names));
      }
    }
    return this;
  }

  Element allowing(String... names) {
    return allowing(List.of(names));
  }

  public Optional<Element> child(String name) {
    return node.children().stream()
        .filter(child -> child.name().equals(name))
        .findFirst()
        .map(child -> new Element(child, path));
  }

  Element required(String name) {
    return child(name).orElseThrow(() -> error("needs a <" + name + ">."));
  }

  /**
   * Returns the children of an element such as {@code <jobs>}, whose children have names that the
   * user chooses.
   */
  public List<Element> namedChildren() {
    List<Element> children = children("elements");
    Set<String> seen = new HashSet<>();
    for (Element child : children) {
      if (!seen.add(child.name())) {
        throw child.error("is given twice.");
      }
    }
    return children;
  }

  /**
   * Like {@link #namedChildren()}, but explains the mistake of putting the name in a nested
   * element, as in {@code <job><id>a</id></job>}.
   *
   * @param key the nested element that users write by mistake
   * @param example a valid element name, for the error message
   */
  List<Element> namedChildren(String key, String example) {
    for (Element child : children("elements")) {
      if (child.child(key).isPresent()) {
        throw child.error(
            "contains <"
                + key
                + ">, which is not supported. Use the name as the element's own tag, as in <"
                + example
                + ">.");
      }
    }
    return namedChildren();
  }

  /** Returns the items of the child element {@code name}, which must all be named {@code item}. */
  List<Element> list(String name, String item) {
    return child(name).map(list -> list.items(item)).orElse(List.of());
  }

  /** Returns the children, which must all be named {@code item}. */
  List<Element> items(String item) {
    List<Element> items = children("<" + item + "> elements");
    for (Element child : items) {
      if (!child.name().equals(item)) {
        throw child.error(
            "is not known. <" + name() + "> may only contain <" + item + "> elements.");
      }
    }
    return items;
  }

  public String textOrEmpty() {
    if (!node.children().isEmpty()) {
      throw error("must contain text, but contains <" + node.children().get(0).name() + ">.");
    }
    return node.text();
  }

  String text() {
    String text = textOrEmpty();
    if (text.isEmpty()) {
      throw error(
          "is empty. Maven trims white space from values: to keep a space or a tab, add xml:space=\"preserve\".");
    }
    return text;
  }

  public boolean flag() {
    return switch (text().toLowerCase(Locale.ROOT)) {
      case "true" -> true;
      case "false" -> false;
      default -> throw error("must be true or false, not \"" + text() + "\".");
    };
  }

  /** Returns an exception whose message is this element's path, followed by {@code problem}. */
  ConfigurationException error(String problem) {
    return new ConfigurationException(path + " " + problem);
  }

  private List<Element> children(String what) {
    String text = node.text().strip();
    if (!text.isEmpty()) {
      throw error("must contain " + what + ", but contains the text \"" + text + "\".");
    }
    return node.children().stream().map(child -> new Element(child, path)).toList();
  }
}
