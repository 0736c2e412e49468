package dev.partwise.template.input;

import java.util.List;
import java.util.function.BiPredicate;
import java.util.stream.IntStream;

/** The positions of the job's columns in the rows of one file. */
final class Layout {
  static final int ABSENT = Integer.MAX_VALUE;
  static final int ANY_WIDTH = Integer.MAX_VALUE;

  private final List<DeclaredColumn> columns;
  private final int[] positions;
  private final int width;
  private final int usualSize;
  private final int fewest;

  /**
   * Creates a layout.
   *
   * @param positions each column's position, counted as in {@link TableInputFormat#addColumn}
   * @param width the most fields that a row may have
   * @param usualSize the number of cells in a row, including empty ones, or 0 if rows may differ
   */
  Layout(List<DeclaredColumn> columns, int[] positions, int width, int usualSize) {
    this.columns = columns;
    this.positions = positions;
    this.width = width;
    this.usualSize = usualSize;
    int fromEnd = -IntStream.of(positions).min().orElse(0);
    fewest = fromEnd > 0 ? fromEnd + lastPosition() : 0;
  }

  /** Returns a row's values in the order of the columns. */
  String[] read(Cells row) throws BadRowException {
    if (row.hasOpenQuote()) {
      throw new BadRowException("a quote is not closed");
    }
    if (!fits(row)) {
      throw new BadRowException(
          "it has "
              + row.count()
              + " fields, but should have "
              + (row.count() < fewest ? fewest + " or more" : width)
              + (row.count() > width
                  ? ". Put quotes around a field that contains the separator"
                  : ""));
    }
    String[] values = new String[positions.length];
    for (int i = 0; i < values.length; i++) {
      DeclaredColumn column = columns.get(i);
      int index = indexIn(row, i);
      String cell = row.get(index);
      boolean isAllowedGap =
          cell.isEmpty() && (column.optional || (column.mayBeEmpty && index < row.size()));
      values[i] = isAllowedGap ? "" : column.kind.parse(cell);
      // In a row split at spaces, an empty cell shifts the later cells. A US state such as IN
      // could then be read as the country, so refuse a row with two possible countries.
      if (row.isSpaced()
          && column.kind == Column.COUNTRY
          && row.stream().limit(Math.max(0, index)).anyMatch(column.kind::provesRecord)
          && usualSize == 0) {
        throw new BadRowException(
            "an earlier field could be the "
                + column.name
                + ", because spaces cannot show an empty field");
      }
      if (values[i] == null) {
        throw new BadRowException(
            column.name
                + " "
                + column.kind.problemWith(index < 0 ? row.text : cell)
                + " (the property "
                + column.option
                + " picks its column)");
      }
    }
    if (mayBeShifted(row)) {
      throw new BadRowException(
          "a field is missing or extra, and it is not clear which. Give each row all its cells, even empty ones");
    }
    return values;
  }

  boolean canRead(Cells row) {
    try {
      read(row);
      return true;
    } catch (BadRowException e) {
      return false;
    }
  }

  /** Counts the columns whose cell in this row passes a test. */
  long count(Cells row, BiPredicate<Column, String> test) {
    return IntStream.range(0, fits(row) ? positions.length : 0)
        .filter(
            i ->
                test.test(
                    columns.get(i).kind,
                    positions[i] == 0 && indexIn(row, i) < 0 ? row.text : row.get(indexIn(row, i))))
        .count();
  }

  /** Returns how many fields a row needs to have all the columns. */
  int fieldsNeeded() {
    return Math.max(fewest, lastPosition());
  }

  boolean readsAFieldTwice() {
    int[] fixed = IntStream.of(positions).filter(position -> position != ABSENT).toArray();
    return IntStream.of(fixed).distinct().count() < fixed.length;
  }

  private int lastPosition() {
    return IntStream.of(positions).filter(position -> position != ABSENT).reduce(0, Math::max);
  }

  private boolean fits(Cells row) {
    boolean lacksAField = row.isSpaced() && usualSize > 0 && row.size() < width;
    return row.count() >= fewest && row.count() <= width && !lacksAField;
  }

  private int indexIn(Cells row, int column) {
    int position = positions[column];
    if (position != 0 || row.size() == 1) {
      return position < 0 ? row.count() + position : Math.max(0, position - 1);
    }
    int[] texts =
        IntStream.range(0, row.count())
            .filter(i -> !row.get(i).isEmpty() && !Numbers.isDigits(row.get(i)))
            .toArray();
    return texts.length == 1 ? texts[0] : -1;
  }

  /** Whether a missing or extra field may have moved this row's values into the wrong columns. */
  private boolean mayBeShifted(Cells row) {
    int shift =
        usualSize == 0
            ? 0
            : row.size() > usualSize ? row.size() - usualSize : Math.min(0, row.size() - width);
    boolean couldMove = false;
    for (int i = 0; i < positions.length && shift != 0; i++) {
      DeclaredColumn column = columns.get(i);
      int index = positions[i] - 1;
      if (positions[i] != ABSENT && (shift > 0 ? !column.optional : column.position < 0)) {
        if (!column.kind.accepts(row.get(index + shift))
            || (shift < 0 && isAnchored(index + shift))) {
          return false;
        }
        couldMove = true;
      }
    }
    return couldMove;
  }

  /**
   * Whether the cell at this index is read by a column that was declared with a positive position.
   */
  private boolean isAnchored(int index) {
    return IntStream.range(0, positions.length)
        .anyMatch(i -> columns.get(i).position > 0 && positions[i] == index + 1);
  }
}
