package dev.partwise.template.input;

import java.io.IOException;
import java.util.List;
import java.util.stream.Collectors;

/** The first lines of a file, read with one separator as titles, a header and records. */
final class FileTop {
  private static final int MOST_SKIPPED = 5;

  final char separator;
  private final List<DeclaredColumn> columns;
  private final List<Cells> rows;
  private Header header;
  private Layout layout;
  private int skipped;

  FileTop(List<String> lines, char separator, List<DeclaredColumn> columns, int mostFields) {
    this.separator = separator;
    this.columns = columns;
    rows = lines.stream().map(line -> new Cells(line, separator)).collect(Collectors.toList());
    layout = byPosition(mostFields, 0);
    int limit = Math.min(MOST_SKIPPED, rows.size());
    // Whatever stands above a header is a title, unless it is a whole record.
    for (int i = 0; i < limit; i++) {
      if (isHeader(i)) {
        header = new Header(rows.get(i), columns);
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
      // With one field more or less, another value would stand in the numbered place.
      layout = byPosition(rows.get(skipped).size(), rows.get(skipped).size());
    }
  }

  /** Says how well the separator suits the file. Valid values count the most. */
  long score() {
    long score = header == null ? 0 : rows.size();
    for (Cells row : rows.subList(skipped, rows.size())) {
      if (row.size() > 1 || separator == Cells.NO_SEPARATOR) {
        score += 3L * rows.size() * layout.count(row, (kind, cell) -> kind.parse(cell) != null);
        score += separator == Cells.NO_SEPARATOR && layout.fieldsNeeded() > 1 ? 0 : 1;
      }
    }
    return score;
  }

  /** Returns how many lines at the top are titles or the header. */
  int skipped() {
    return skipped;
  }

  /** Returns the layout of the records, or refuses a file whose columns are not certain. */
  Layout layout(String file) throws IOException {
    if (header != null) {
      header.check(file);
    } else if (!rows.isEmpty()) {
      for (int i = skipped - 1; i >= 0; i--) {
        if (looksLikeHeader(rows.get(i))) {
          new Header(rows.get(i), columns).check(file);
        }
      }
      if (columns.stream().anyMatch(this::needsHeader)) {
        new Header(rows.get(Math.max(0, skipped - 1)), columns).check(file);
      }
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
    // The words of "Temperature by year" are not names of columns, since no record fits them.
    Layout named = layoutUnder(index);
    return (names.named() > 0 && !row.isSpaced())
        || rows.stream().skip(index + 1L).anyMatch(named::canRead);
  }

  private boolean isRecord(Cells row) {
    if (row.stream().allMatch(cell -> cell.matches("[-=]*|\\(.*\\)|\\[[^:]*]"))) {
      return false; // a row of units, or a line under the header
    }
    long numbers = row.stream().filter(FileTop::isNumber).count();
    boolean isAllText =
        columns.stream()
            .allMatch(column -> column.kind == Column.TEXT && column.isPickedByNumber());
    boolean hasValue =
        layout.count(
                row,
                (kind, cell) ->
                    header != null || isAllText
                        ? kind.parse(cell) != null
                        : kind.provesRecord(cell))
            > 0;
    // A record with another separator than the rest of its file must not be skipped as a title.
    boolean startsAsRecord = row.text.matches("\"?\\d+\"?( *[\t;,|]| +[-\\d]).*");
    return hasValue
        || startsAsRecord
        || isNumber(row.get(0))
        || (numbers > 1 && !row.isSpaced())
        || (header != null && (numbers > 0 || columns.size() == 1));
  }

  /** Whether a skipped line could be a header with other names, in another order. */
  private boolean looksLikeHeader(Cells row) {
    long named = new Header(row, columns).named();
    long words = row.stream().filter(cell -> cell.matches("[^(\\[]*\\p{L}.*")).count();
    if (row.isSpaced()) {
      boolean fits =
          skipped < rows.size() && row.count() == rows.get(skipped).count() && words == row.count();
      return fits ? named > 0 || words > 2 : named > 2;
    }
    return separator == Cells.NO_SEPARATOR
        ? layout.canRead(row)
        : words >= (named > 0 ? 2 : Math.max(2, layout.fieldsNeeded()));
  }

  /** Whether the options leave no way to find this column without its name. */
  private boolean needsHeader(DeclaredColumn column) {
    return !column.isPickedByNumber()
        && (column.choice != null
            || (!column.optional && column.position < 0 && numbersFromTheStart()));
  }

  private boolean numbersFromTheStart() {
    return columns.stream().anyMatch(column -> column.position < 0 && column.isPickedByNumber());
  }

  private Layout layoutUnder(int index) {
    // A spreadsheet may pad every record with more empty cells than the header has.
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

  private static boolean isNumber(String cell) {
    return cell.matches("[-+−]?\\d[\\d.,]*");
  }
}
