package dev.partwise.report;

import dev.partwise.check.FileRow;
import dev.partwise.check.Verdict;
import dev.partwise.protocol.wording.Words;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The HTML report's list of a job's output files, with a bar for each file so that skew and empty
 * part files stand out.
 */
final class HtmlFiles {
  /** With more files than this, the page shows one chart of all files and collapses their list. */
  private static final int UNFOLDED = 60;

  private static final int LISTED = 5000;
  private static final int COLUMNS = 240;

  private final Verdict verdict;

  private final boolean inLines;
  private final long largest;

  record Chart(List<Column> columns, String caption) {}

  record Column(String style, String height, String title) {}

  /**
   * A table of files.
   *
   * @param summary the caption of the collapsed table, or null if the table is always shown
   * @param rest how many files are not listed, or null if all are
   */
  record Table(@Nullable String summary, List<Row> rows, @Nullable String rest) {}

  /**
   * The table row of one output file. Either {@code width} is the width of the file's bar, or
   * {@code absence} says why there is no bar, such as "empty" or "missing".
   */
  record Row(
      String folder,
      String name,
      String actual,
      String expected,
      boolean differs,
      String absence,
      @Nullable String width) {}

  HtmlFiles(Verdict verdict) {
    this.verdict = verdict;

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

  String unit() {
    return inLines ? "lines" : "size";
  }

  boolean compared() {
    return verdict.compared();
  }

  List<Table> tables() {
    List<FileRow> rows = verdict.files();
    List<FileRow> open =
        rows.size() <= UNFOLDED ? rows : rows.stream().filter(FileRow::differs).toList();
    List<Table> tables = new ArrayList<>();
    if (!open.isEmpty()) {
      tables.add(table(null, open, UNFOLDED));
    }
    if (rows.size() > UNFOLDED) {
      tables.add(table("All " + Words.count(rows.size(), "file"), rows, LISTED));
    }
    return tables;
  }

  /**
   * Returns a bar chart of all files, or null if there are few. If there are more files than
   * columns, each column shows the largest of several files.
   */
  @Nullable Chart chart() {
    List<FileRow> rows = verdict.files();
    if (rows.size() <= UNFOLDED) {
      return null;
    }
    int perColumn = (rows.size() + COLUMNS - 1) / COLUMNS;
    List<Column> columns = new ArrayList<>();
    for (int from = 0; from < rows.size(); from += perColumn) {
      List<FileRow> column = rows.subList(from, Math.min(rows.size(), from + perColumn));
      FileRow top = Collections.max(column, Comparator.comparingLong(this::amount));
      String state = column.stream().anyMatch(FileRow::differs) ? "differs" : "";
      state += column.stream().anyMatch(HtmlFiles::isEmpty) ? " gap" : "";
      columns.add(new Column(state, share(top), top.name() + ": " + ReportText.size(top.actual())));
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
    return new Chart(columns, caption);
  }

  private Table table(@Nullable String summary, List<FileRow> files, int limit) {
    List<Row> rows = new ArrayList<>();
    for (FileRow file : files.subList(0, Math.min(limit, files.size()))) {
      int slash = file.name().lastIndexOf('/') + 1;
      String absence = isEmpty(file) ? "empty" : "";
      rows.add(
          new Row(
              file.name().substring(0, slash),
              file.name().substring(slash),
              ReportText.size(file.actual()),
              ReportText.size(file.expected()),
              file.differs(),
              file.actual() == null ? "missing" : absence,
              amount(file) > 0 ? share(file) : null));
    }
    return new Table(
        summary,
        rows,
        files.size() > limit ? Words.count(files.size() - limit, "more file") : null);
  }

  /**
   * Returns a file's size in the unit of the bars (lines or bytes), or 0 if the file is measured in
   * the other unit.
   */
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
