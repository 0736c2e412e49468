package dev.partwise.report;

import dev.partwise.check.FileRow;
import dev.partwise.check.Verdict;
import dev.partwise.protocol.wording.Words;
import java.util.ArrayList;
import java.util.List;

/**
 * Draws a job's output files as a tree. If any file differs from {@code expected/}, the expected
 * sizes are shown too.
 */
final class Tree {
  private static final int FILES = 20;
  private static final int ALIGNED_WIDTH = 60;

  private final boolean unicode;
  private final List<String[]> cells = new ArrayList<>();

  private Tree(boolean unicode) {
    this.unicode = unicode;
  }

  /**
   * Returns the tree as lines that are safe to print. If some files differ, only those files are
   * listed, and the rest are counted.
   */
  static List<String> draw(Verdict verdict, String root, boolean unicode) {
    boolean differs = false;
    boolean anyLines = false;
    for (FileRow row : verdict.files()) {
      differs |= row.differs();
      anyLines |= row.actual() == null || row.actual().inLines();
    }
    List<FileRow> shown = new ArrayList<>();
    List<FileRow> rest = new ArrayList<>();
    int moreDiffering = 0;
    for (FileRow row : verdict.files()) {
      if (row.differs() == differs && shown.size() < FILES) {
        shown.add(row);
      } else if (row.differs()) {
        moreDiffering++;
      } else {
        rest.add(row);
      }
    }
    List<String> closing = new ArrayList<>();
    if (moreDiffering > 0) {
      closing.add(Words.count(moreDiffering, "more file") + " not as expected");
    }
    if (!rest.isEmpty()) {
      closing.add(
          differs
              ? Words.count(rest.size(), "more file") + " as expected"
              : ReportText.amount(rest, "more file"));
    }
    if (verdict.files().isEmpty()) {
      closing.add("no files");
    }

    Tree tree = new Tree(unicode);
    tree.cells.add(
        new String[] {SafeText.line(root, unicode), anyLines ? "lines" : "", "expected"});
    tree.addFolder(shown, 0, "", closing.isEmpty());
    List<String> lines = tree.aligned(differs);
    for (int i = 0; i < closing.size(); i++) {
      lines.add(tree.branch(i == closing.size() - 1) + closing.get(i));
    }
    return lines;
  }

  /**
   * Adds the files of one folder. The first {@code offset} characters of each name are the folder's
   * path.
   */
  private void addFolder(List<FileRow> rows, int offset, String indent, boolean closes) {
    int from = 0;
    while (from < rows.size()) {
      FileRow row = rows.get(from);
      String folder = row.name().substring(0, row.name().indexOf('/', offset) + 1);
      int to = from + 1;
      while (!folder.isEmpty() && to < rows.size() && rows.get(to).name().startsWith(folder)) {
        to++;
      }
      boolean last = closes && to == rows.size();
      // Print a folder that has only one file on the same line as that file. This keeps the
      // tree short when MultipleOutputs creates many such folders.
      boolean single = to == from + 1;
      String name = (single ? row.name() : folder).substring(offset);
      String label = indent + branch(last) + SafeText.line(name, unicode);
      if (single) {
        cells.add(
            new String[] {label, ReportText.size(row.actual()), ReportText.size(row.expected())});
      } else {
        cells.add(new String[] {label, "", ""});
        String trunk = unicode ? "\u2502  " : "|  ";
        addFolder(rows.subList(from, to), folder.length(), indent + (last ? "   " : trunk), true);
      }
      from = to;
    }
  }

  private String branch(boolean last) {
    if (unicode) {
      return last ? "\u2514\u2500 " : "\u251C\u2500 ";
    }
    return last ? "`- " : "+- ";
  }

  private List<String> aligned(boolean withExpected) {
    int[] widths = new int[3];
    for (String[] row : cells) {
      for (int i = 0; i < widths.length; i++) {
        widths[i] = Math.min(ALIGNED_WIDTH, Math.max(widths[i], row[i].length()));
      }
    }
    List<String> lines = new ArrayList<>();
    for (String[] row : cells) {
      String line = row[0] + gap(row[0], widths[0]) + gap(row[1], widths[1]) + row[1];
      lines.add((withExpected ? line + gap(row[2], widths[2]) + row[2] : line).stripTrailing());
    }
    return lines;
  }

  private static String gap(String cell, int width) {
    return " ".repeat(2 + Math.max(0, width - cell.length()));
  }
}
