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
 * An element of the plugin's raw configuration, read strictly. Maven's own binding lets repeated
 * elements and values such as {@code ture} pass, and its errors do not say which job they are in.
 */
public final class Element {
  private final Node node;
  private final String path;

  /** An element as it stands in the POM; its text is empty if it has none. */
  public record Node(String name, String text, List<Node> children) {}

  /** Takes the element that starts the path in error messages, such as {@code <jobs>}. */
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

  /** Returns the children of an element that names them freely, such as {@code <jobs>}. */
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
   * Returns the {@link #namedChildren()}, unless they are written as a list whose items have their
   * name in an element {@code key}.
   */
  List<Element> namedChildren(String key, String example) {
    for (Element child : children("elements")) {
      if (child.child(key).isPresent()) {
        throw child.error("holds <" + key + ">. Name the element itself, as in <" + example + ">.");
      }
    }
    return namedChildren();
  }

  /** Returns the items of the list {@code name}, which must all be called {@code item}. */
  List<Element> list(String name, String item) {
    return child(name).map(list -> list.items(item)).orElse(List.of());
  }

  /** Returns the children, which must all be called {@code item}. */
  List<Element> items(String item) {
    List<Element> items = children("<" + item + "> elements");
    for (Element child : items) {
      if (!child.name().equals(item)) {
        throw child.error("is not known. <" + name() + "> holds <" + item + "> elements.");
      }
    }
    return items;
  }

  public String textOrEmpty() {
    if (!node.children().isEmpty()) {
      throw error("takes text, but holds <" + node.children().get(0).name() + ">.");
    }
    return node.text();
  }

  String text() {
    String text = textOrEmpty();
    if (text.isEmpty()) {
      throw error(
          "is empty. Maven trims values: for a space or a tab, add xml:space=\"preserve\".");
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

  /** Returns an error that names this element, and goes on with {@code problem}. */
  ConfigurationException error(String problem) {
    return new ConfigurationException(path + " " + problem);
  }

  private List<Element> children(String what) {
    String text = node.text().strip();
    if (!text.isEmpty()) {
      throw error("takes " + what + ", but holds the text \"" + text + "\".");
    }
    return node.children().stream().map(child -> new Element(child, path)).toList();
  }
}
