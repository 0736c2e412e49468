package dev.partwise.report;

import dev.partwise.check.FileRow;
import dev.partwise.check.Verdict;
import dev.partwise.check.text.Words;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;

/** A job's output tree, with a bar for each file so that skew and empty parts stand out. */
final class HtmlFiles {
  /** More files than this get a chart of them all, and their list is folded away. */
  private static final int UNFOLDED = 60;

  private static final int LISTED = 5000;
  private static final int COLUMNS = 240;

  private final Verdict verdict;
  private final Markup html;
  private final boolean inLines;
  private final long largest;

  private HtmlFiles(Verdict verdict, Markup html) {
    this.verdict = verdict;
    this.html = html;
    boolean anyLines = false;
    for (FileRow row : verdict.files()) {
      anyLines |= row.actual() != null && row.actual().inLines();
    }
    inLines = anyLines;
    long most = 0;
    for (FileRow row : verdict.files()) {
      most = Math.max(most, amount(row));
    }
    largest = most;
  }

  static void render(Verdict verdict, Markup html) {
    List<FileRow> rows = verdict.files();
    if (rows.isEmpty()) {
      html.element("p", "No output files.", "class", "note");
    } else if (rows.size() <= UNFOLDED) {
      new HtmlFiles(verdict, html).table(rows, UNFOLDED);
    } else {
      new HtmlFiles(verdict, html).many(rows);
    }
  }

  private void many(List<FileRow> rows) {
    chart(rows);
    List<FileRow> differing = rows.stream().filter(FileRow::differs).toList();
    if (!differing.isEmpty()) {
      table(differing, UNFOLDED);
    }
    html.open("details").element("summary", "All " + Words.count(rows.size(), "file"));
    table(rows, LISTED);
    html.close().newline();
  }

  /** Where files outnumber the columns, a column shows the largest of its files. */
  private void chart(List<FileRow> rows) {
    int perColumn = (rows.size() + COLUMNS - 1) / COLUMNS;
    html.open("div", "class", "chart");
    for (int from = 0; from < rows.size(); from += perColumn) {
      List<FileRow> column = rows.subList(from, Math.min(rows.size(), from + perColumn));
      FileRow top = Collections.max(column, Comparator.comparingLong(this::amount));
      String state = column.stream().anyMatch(FileRow::differs) ? "differs" : "";
      state += column.stream().anyMatch(HtmlFiles::isEmpty) ? " gap" : "";
      String title = top.name() + ": " + Wording.size(top.actual());
      html.element("i", "", "class", state, "style", "height:" + share(top), "title", title);
    }
    long[] amounts = rows.stream().mapToLong(this::amount).sorted().toArray();
    long empty = rows.stream().filter(HtmlFiles::isEmpty).count();
    String caption =
        (inLines ? "Lines" : "Bytes")
            + " per file, in name order"
            + (perColumn > 1 ? "; each bar is the largest of " + perColumn + " files" : "")
            + ". Median "
            + Words.number(amounts[amounts.length / 2])
            + ", most "
            + Words.number(largest)
            + ", "
            + Words.count(empty, "empty file")
            + (empty > 0 ? " (marked below the line)." : ".");
    html.close().element("p", caption, "class", "note").newline();
  }

  private void table(List<FileRow> rows, int limit) {
    html.open("table", "class", "files").open("tr").element("th", "output/");
    html.element("th", inLines ? "lines" : "size", "class", "n");
    if (verdict.compared()) {
      html.element("th", "expected", "class", "n");
    }
    html.element("th", "", "class", "bar").close().newline();
    for (FileRow row : rows.subList(0, Math.min(limit, rows.size()))) {
      int slash = row.name().lastIndexOf('/') + 1;
      html.open("tr", "class", row.differs() ? "differs" : "").open("td");
      html.element("b", row.name().substring(0, slash)).text(row.name().substring(slash)).close();
      html.element("td", Wording.size(row.actual()), "class", "n");
      if (verdict.compared()) {
        html.element("td", Wording.size(row.expected()), "class", "n");
      }
      html.open("td", "class", "bar");
      if (row.actual() == null || isEmpty(row)) {
        html.text(row.actual() == null ? "missing" : "empty");
      } else if (amount(row) > 0) {
        html.element("i", "", "style", "width:" + share(row));
      }
      html.close().close().newline();
    }
    html.close();
    if (rows.size() > limit) {
      html.element(
          "p", "And " + Words.count(rows.size() - limit, "more file") + ".", "class", "note");
    }
  }

  /** Returns a file's size in the unit of the bars, or 0 if it has another. */
  private long amount(FileRow row) {
    return row.actual() != null && row.actual().inLines() == inLines ? row.actual().amount() : 0;
  }

  private String share(FileRow row) {
    return (amount(row) * 100 + Math.max(1, largest) - 1) / Math.max(1, largest) + "%";
  }

  private static boolean isEmpty(FileRow row) {
    return row.actual() != null && row.actual().amount() == 0;
  }
}
