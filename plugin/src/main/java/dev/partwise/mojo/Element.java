package dev.partwise.mojo;

import static java.util.Objects.requireNonNullElse;

import dev.partwise.job.Spelling;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import org.codehaus.plexus.util.xml.Xpp3Dom;

/**
 * An element of the plugin's raw configuration, read strictly. Maven's own binding lets repeated
 * elements and values such as {@code ture} pass, and its errors do not say which job they are in.
 */
final class Element {
  private final Xpp3Dom dom;
  private final String path;

  /** Takes the element that starts the path in error messages, such as {@code <jobs>}. */
  Element(Xpp3Dom dom) {
    this(dom, "");
  }

  private Element(Xpp3Dom dom, String parentPath) {
    this.dom = dom;
    this.path = parentPath + "<" + dom.getName() + ">";
  }

  String name() {
    return dom.getName();
  }

  /** Fails unless every child has one of these names, and no name is repeated. */
  Element allowing(Collection<String> names) {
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

  Optional<Element> child(String name) {
    return Optional.ofNullable(dom.getChild(name)).map(child -> new Element(child, path));
  }

  Element required(String name) {
    return child(name).orElseThrow(() -> error("needs a <" + name + ">."));
  }

  /** Returns the children of an element that names them freely, such as {@code <jobs>}. */
  List<Element> namedChildren() {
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
    List<Element> items =
        child(name).map(list -> list.children("<" + item + "> elements")).orElse(List.of());
    for (Element child : items) {
      if (!child.name().equals(item)) {
        throw child.error("is not known. <" + name + "> holds <" + item + "> elements.");
      }
    }
    return items;
  }

  String textOrEmpty() {
    if (dom.getChildCount() > 0) {
      throw error("takes text, but holds <" + dom.getChild(0).getName() + ">.");
    }
    return requireNonNullElse(dom.getValue(), "");
  }

  String text() {
    String text = textOrEmpty();
    if (text.isEmpty()) {
      throw error(
          "is empty. Maven trims values: for a space or a tab, add xml:space=\"preserve\".");
    }
    return text;
  }

  boolean flag() {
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
    String text = requireNonNullElse(dom.getValue(), "").strip();
    if (!text.isEmpty()) {
      throw error("takes " + what + ", but holds the text \"" + text + "\".");
    }
    return Arrays.stream(dom.getChildren()).map(child -> new Element(child, path)).toList();
  }
}
