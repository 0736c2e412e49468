package dev.partwise.worker.driver.settings;

import java.util.List;

/** Builds XML in the format of Hadoop's site files. */
public final class SettingsXml {
  private final StringBuilder xml = new StringBuilder();
  private boolean plain = true;

  public void add(String name, String value, boolean isFinal, List<String> sources) {
    xml.append("<property>");
    element("name", name);
    element("value", value);
    if (isFinal) {
      element("final", "true");
    }
    for (String source : sources) {
      element("source", source);
    }
    xml.append("</property>\n");
  }

  /**
   * Returns whether all text that has been added to the XML is free of control characters and
   * surrogates.
   */
  public boolean isPlain() {
    return plain;
  }

  @Override
  public String toString() {
    return "<configuration>\n" + xml + "</configuration>\n";
  }

  private void element(String tag, String text) {
    xml.append('<').append(tag).append('>');
    for (int i = 0; i < text.length(); i++) {
      char next = text.charAt(i);
      boolean control = Character.isISOControl(next) && next != '\t' && next != '\n';
      plain &= !control && !Character.isSurrogate(next) && next < 0xFFFE;
      switch (next) {
        case '&' -> xml.append("&amp;");
        case '<' -> xml.append("&lt;");
        case '>' -> xml.append("&gt;");
        case '\r' -> xml.append("&#13;");
        default -> xml.append(next);
      }
    }
    xml.append("</").append(tag).append('>');
  }
}
