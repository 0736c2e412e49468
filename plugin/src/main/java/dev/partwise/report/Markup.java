package dev.partwise.report;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;

/**
 * Writes XML or HTML, and escapes every text and attribute. The JDK's writers and template engines
 * take longer to start than all checks of a small job take to run.
 */
final class Markup {
  private final StringBuilder out = new StringBuilder();
  private final Deque<String> open = new ArrayDeque<>();

  /** Opens an element; {@code attributes} are names and values in turn. */
  Markup open(String tag, String... attributes) {
    out.append('<').append(tag);
    for (int i = 0; i < attributes.length; i += 2) {
      out.append(' ').append(attributes[i]).append("=\"");
      text(attributes[i + 1]);
      out.append('"');
    }
    out.append('>');
    open.push(tag);
    return this;
  }

  Markup close() {
    out.append("</").append(open.pop()).append('>');
    return this;
  }

  Markup element(String tag, String text, String... attributes) {
    return open(tag, attributes).text(text).close();
  }

  /** Adds any text as one line. */
  Markup text(String text) {
    return escaped(SafeText.line(text, true));
  }

  /** Adds lines that {@link SafeText} has been through. */
  Markup lines(List<String> safeLines) {
    for (String line : safeLines) {
      escaped(line).newline();
    }
    return this;
  }

  Markup newline() {
    return verbatim("\n");
  }

  /** Adds markup of the plugin's own. */
  Markup verbatim(String markup) {
    out.append(markup);
    return this;
  }

  @Override
  public String toString() {
    return out.toString();
  }

  private Markup escaped(String safe) {
    return verbatim(
        safe.replace("&", "&amp;")
            .replace("<", "&lt;")
            .replace(">", "&gt;")
            .replace("\"", "&quot;"));
  }
}
