package dev.partwise.template.input;

import java.io.IOException;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/** Splits a file's first lines at one separator, and finds which are titles, header and data. */
final class FileTop {
  private static final int MOST_SKIPPED = 5;

  final char separator;
  private final List<DeclaredColumn> columns;
  private final List<Cells> rows;
  private Header header;
  private Layout layout;
  int headerIndex = -1;
  private int skipped;

  FileTop(List<String> lines, char separator, List<DeclaredColumn> columns, int mostFields) {
    this.separator = separator;
    this.columns = columns;
    rows = lines.stream().map(line -> new Cells(line, separator)).collect(Collectors.toList());
    layout = byPosition(mostFields, 0);
    int limit = Math.min(MOST_SKIPPED, rows.size());
    // Look for the header. The lines above it are titles, so stop at the first valid record.
    for (int i = 0; i < limit; i++) {
      if (isHeader(i)) {
        header = new Header(rows.get(i), columns);
        headerIndex = i;
        skipped = i + 1;
        layout = layoutUnder(i);
      } else if (isRecord(rows.get(i)) && layout.canRead(rows.get(i))) {
        break;
      }
    }
    while (skipped < limit && !isRecord(rows.get(skipped))) {
      skipped++;
    }
    boolean hasNumberedColumn =
        columns.stream()
            .anyMatch(
                column ->
                    column.isPickedByNumber()
                        && (column.position <= 0 || mostFields != Layout.ANY_WIDTH));
    if (header == null && hasNumberedColumn && skipped < rows.size()) {
      // The user chose a column by number, so require all rows to have the same number of fields.
      layout = byPosition(rows.get(skipped).size(), rows.get(skipped).size());
    }
  }

  /** Scores how well the separator fits the file, mainly by how many valid values it produces. */
  long score() {
    if (header == null && separator == Cells.WIDE_SPACES) {
      return -1;
    }
    long score = header == null ? 0 : rows.size();
    for (int i = 0; i < rows.size(); i++) {
      Cells row = rows.get(i);
      boolean isWhole = separator == Cells.NO_SEPARATOR && layout.fieldsNeeded() <= 1;
      if (i >= skipped && (row.size() > 1 || isWhole)) {
        score += 1 + 3L * rows.size() * layout.count(row, Column::accepts);
      } else if (row.count() > 1) {
        score++;
      }
    }
    return score;
  }

  /** Returns how many lines at the top are titles or the header. */
  int skipped() {
    return skipped;
  }

  /** Returns the positions of the columns in this file, or throws if they are ambiguous. */
  Layout layout(String file) throws IOException {
    if (header != null) {
      header.check(file);
    } else if (!rows.isEmpty()) {
      Optional<Header> unknown =
          rows.stream()
              .limit(skipped)
              .filter(this::looksLikeHeader)
              .map(row -> new Header(row, columns))
              .max(Comparator.comparingLong(Header::named));
      if (unknown.isPresent()) {
        unknown.get().check(file);
      }
      if (columns.stream().anyMatch(this::needsHeader)) {
        new Header(rows.get(Math.max(0, skipped - 1)), columns).check(file);
      }
    }
    if (hasDecimal(".*\\d,\\d+") && hasDecimal("-?[1-9]\\d{0,2}\\.\\d{3}")) {
      throw new IOException(
          file
              + " has decimal commas, and also numbers such as 1.250, whose point could separate thousands. Save it with one decimal mark and no other.");
    }
    if (layout.readsAFieldTwice()) {
      throw new IOException(
          "In "
              + file
              + ", one field would be read twice. Check the properties "
              + columns.stream().map(column -> column.option).collect(Collectors.joining(", "))
              + ".");
    }
    return layout;
  }

  private boolean isHeader(int index) {
    Cells row = rows.get(index);
    Header names = new Header(row, columns);
    if (!names.missing().isEmpty() || (names.named() == 0 && (row.count() < 2 || isRecord(row)))) {
      return false;
    }
    // A title such as "Temperature by year" can look like a header, so try reading the rows
    // below.
    Layout named = layoutUnder(index);
    return (names.named() > 0 && !row.isSpaced())
        || rows.stream().skip(index + 1L).anyMatch(named::canRead);
  }

  private boolean hasDecimal(String form) {
    return rows.stream()
        .anyMatch(
            row ->
                layout.count(row, (kind, cell) -> kind == Column.DECIMAL && cell.matches(form))
                    > 0);
  }

  /** Whether a line is data, not a title. Damaged data counts too, so that it gets reported. */
  private boolean isRecord(Cells row) {
    if (header != null && !header.allowsBelowIt(row)) {
      return true;
    }
    if (row.stream().allMatch(cell -> cell.matches("[-=]*|\\(.*\\)|\\[[^:]*]"))) {
      return false; // units such as "(kB)", or dashes under the header
    }
    if (header != null) {
      return columns.size() == 1
          || row.text.matches(".*\\d.*")
          || layout.count(row, Column::accepts) > 0;
    }
    if (row.count() > 1
        && numbersIn(row) == 0
        && numbersIn(rows.get(rows.size() - 1)) > 0
        && layout.canRead(row)) {
      return false; // a header, even if a name such as CC looks like a country code
    }
    boolean isAllText =
        columns.stream()
            .allMatch(column -> column.kind == Column.TEXT && column.isPickedByNumber());
    return layout.count(row, isAllText ? Column::accepts : Column::provesRecord) > 0
        || row.text.matches("\"?\\d+\"?( *[\t;,|]| +[-\\d]).*|\\d\\P{L}*")
        || isNumber(row.get(0))
        || (!row.isSpaced()
            && (numbersIn(row) > 1
                || (row.count() > 1
                    && layout.count(row, (kind, cell) -> cell.matches("\\W?\\d\\S*")) > 0)));
  }

  /** Whether a skipped line may be more than a title: a header, or a record without numbers. */
  private boolean looksLikeHeader(Cells row) {
    if (layout.canRead(row)
        && layout.count(row, Column::accepts) > 0
        && (row.size() > 1 || separator == Cells.NO_SEPARATOR)) {
      return true;
    }
    long named = new Header(row, columns).named();
    long words = row.stream().filter(cell -> cell.matches("[^(\\[]*\\p{L}.*")).count();
    if (row.isSpaced()) {
      boolean fits =
          skipped < rows.size() && row.count() == rows.get(skipped).count() && words == row.count();
      return fits ? named > 0 || words > 2 : named > 2;
    }
    return separator == Cells.NO_SEPARATOR
        ? row.text.matches("\\w+([,;]\\w+)+")
        : words >= (named > 0 ? 2 : Math.max(2, layout.fieldsNeeded()));
  }

  /** Whether this column can only be found by its name in a header, and not by its position. */
  private boolean needsHeader(DeclaredColumn column) {
    return !column.isPickedByNumber()
        && (column.choice != null
            || (!column.optional && column.position < 0 && numbersFromTheStart()));
  }

  private boolean numbersFromTheStart() {
    return columns.stream().anyMatch(column -> column.position < 0 && column.isPickedByNumber());
  }

  private Layout layoutUnder(int index) {
    // Count the cells in the records, not the header, as a spreadsheet may add empty cells.
    int usualSize =
        index + 2 < rows.size()
            ? rows.stream().skip(index + 1L).mapToInt(Cells::size).min().orElse(0)
            : 0;
    return new Header(rows.get(index), columns).layout(usualSize);
  }

  private Layout byPosition(int width, int usualSize) {
    int[] positions = new int[columns.size()];
    for (int i = 0; i < positions.length; i++) {
      DeclaredColumn column = columns.get(i);
      boolean isAbsent = column.optional && (column.position == 0 || numbersFromTheStart());
      positions[i] =
          column.isPickedByNumber()
              ? Integer.parseInt(column.choice)
              : isAbsent ? Layout.ABSENT : column.position;
    }
    boolean isNumbered = columns.stream().anyMatch(DeclaredColumn::isPickedByNumber);
    return new Layout(
        columns, positions, isNumbered && usualSize == 0 ? Layout.ANY_WIDTH : width, usualSize);
  }

  private static long numbersIn(Cells row) {
    return row.stream().filter(FileTop::isNumber).count();
  }

  private static boolean isNumber(String cell) {
    return cell.matches("[-+−]?\\d[\\d.,]*");
  }
}
