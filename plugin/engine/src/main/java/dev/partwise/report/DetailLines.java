package dev.partwise.report;

import dev.partwise.protocol.Detail;
import java.util.ArrayList;
import java.util.List;

/** Formats the details of an error or warning as indented lines of text. */
public final class DetailLines {

  private static final String INDENT = "  ";

  /** One line of text, and the detail that it was made from. */
  record Row(String text, Detail detail) {}

  private DetailLines() {}

  public static List<String> of(List<Detail> details) {
    return rows(details, "").stream().map(Row::text).toList();
  }

  static List<Row> rows(List<Detail> details, String indent) {
    long highest = 0;
    for (Detail detail : details) {
      highest =
          detail instanceof Detail.Changed changed ? Math.max(highest, changed.number()) : highest;
    }
    List<Row> rows = new ArrayList<>();
    for (Detail detail : details) {
      rows.add(new Row(indent + text(detail, Long.toString(highest).length()), detail));
      if (detail instanceof Detail.Section section) {
        rows.addAll(rows(section.details(), indent + INDENT));
      }
    }
    return rows;
  }

  private static String text(Detail detail, int numberWidth) {
    if (detail instanceof Detail.Changed changed) {
      String number = Long.toString(changed.number());
      return (changed.extra() ? "+ " : "- ")
          + " ".repeat(numberWidth - number.length())
          + number
          + "  "
          + changed.text();
    }
    if (detail instanceof Detail.Line line) {
      return line.place().isEmpty() ? line.text() : line.place() + "  " + line.text();
    }
    if (detail instanceof Detail.Cause cause) {
      return cause.text();
    }
    if (detail instanceof Detail.Frame frame) {
      return "at " + frame.frame();
    }
    return detail instanceof Detail.Section section
        ? section.heading()
        : ((Detail.Text) detail).text();
  }
}
