package dev.partwise.protocol.wording;

/** Formats XML elements for insertion into a POM. */
public final class XmlText {
  private XmlText() {}

  /** Returns an element that Maven reads back as exactly this text. */
  public static String element(String name, String text) {
    if (text.isEmpty()) {
      return "<" + name + "/>";
    }
    String escaped =
        text.replace("&", "&amp;")
            .replace("<", "&lt;")
            .replace(">", "&gt;")
            .replace("\r", "&#13;")
            .replace("\n", "&#10;");
    return "<"
        + name
        + (text.equals(text.trim()) ? "" : " xml:space=\"preserve\"")
        + ">"
        + escaped
        + "</"
        + name
        + ">";
  }
}
