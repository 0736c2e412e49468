package dev.partwise.template.input;

import java.io.IOException;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Finds the declared columns in a line that may be a header. */
final class Header {
  private final Cells line;
  private final List<DeclaredColumn> columns;

  Header(Cells line, List<DeclaredColumn> columns) {
    this.line = line;
    this.columns = columns;
  }

  /** Counts the declared columns that this line names. */
  long named() {
    return columns.stream()
        .filter(column -> !column.isPickedByNumber() && find(column).length > 0)
        .count();
  }

  List<DeclaredColumn> missing() {
    return columns.stream()
        .filter(column -> (column.choice != null || !column.optional) && find(column).length == 0)
        .collect(Collectors.toList());
  }

  Layout layout(int usualSize) {
    int[] positions =
        columns.stream()
            .mapToInt(column -> IntStream.of(find(column)).findFirst().orElse(Layout.ABSENT))
            .toArray();
    return new Layout(columns, positions, line.count(), Math.max(usualSize, line.size()));
  }

  /**
   * Whether a line below this header could be a mere note. Text in an unnamed column rules that
   * out, and so do different units for the byte columns.
   */
  boolean allowsBelowIt(Cells row) {
    Stream<String> units =
        columns.stream()
            .filter(column -> column.kind == Column.BYTES)
            .flatMap(column -> IntStream.of(find(column)).mapToObj(i -> unitIn(row.get(i - 1))));
    return units.distinct().count() < 2
        && IntStream.range(0, row.count())
            .noneMatch(i -> line.get(i).isEmpty() && !row.get(i).isEmpty());
  }

  /** Throws if this header lacks a needed column, names a column twice, or mixes units. */
  void check(String file) throws IOException {
    List<DeclaredColumn> missing = missing();
    if (!missing.isEmpty()) {
      throw new IOException(
          file
              + " has no column named "
              + missing.stream()
                  .map(column -> column.names()[0])
                  .collect(Collectors.joining(" or "))
              + " in its header, "
              + Lines.quote(line.text)
              + ". Pick a column by its name or its number, as in "
              + missing.stream()
                  .map(column -> column.option + "=NAME")
                  .collect(Collectors.joining(" and "))
              + ". If the file has no header, add one, or pick every column by its number.");
    }
    Map<String, String> namesByUnit = new TreeMap<>();
    for (DeclaredColumn column : columns) {
      int[] found = find(column);
      if (found.length > 1 && !column.optional) {
        throw new IOException(
            file
                + " has both "
                + line.get(found[0] - 1)
                + " and "
                + line.get(found[1] - 1)
                + " in its header. Pick one, as in "
                + column.option
                + "="
                + found[0]
                + ".");
      }
      if (column.kind == Column.BYTES && column.choice == null && found.length > 0) {
        String name = line.get(found[0] - 1);
        namesByUnit.put(unitIn(name.replaceFirst("[^(\\[]*", "")), column.option + "=" + name);
      }
    }
    if (namesByUnit.size() > 1) {
      throw new IOException(
          file
              + " counts bytes in different units. Convert them to one unit. To use the numbers as they are, set "
              + String.join(" and ", namesByUnit.values())
              + ".");
    }
  }

  /** Returns the positions, counted from 1, of the header cells that name this column. */
  private int[] find(DeclaredColumn column) {
    if (column.isPickedByNumber()) {
      return new int[] {Integer.parseInt(column.choice)};
    }
    int[] exact = positionsOf(cell -> cell.equalsIgnoreCase(column.choice));
    // If the user's column name has a unit, match it exactly: "Temp (C)" is not "Temp (F)".
    if (exact.length > 0 || (column.choice != null && column.choice.matches(".*[(\\[].*"))) {
      return exact;
    }
    Set<String> names = Stream.of(column.names()).map(Header::bare).collect(Collectors.toSet());
    return positionsOf(cell -> names.contains(bare(cell)));
  }

  private int[] positionsOf(Predicate<String> isName) {
    return IntStream.rangeClosed(1, line.count())
        .filter(i -> isName.test(line.get(i - 1)))
        .toArray();
  }

  /** Normalizes a unit: returns "" for "bytes", and "KB" for both "(kB)" and "KB". */
  private static String unitIn(String text) {
    return text.replaceAll("\\W", "").replaceFirst("(?i)^(in)?(b|bytes?)$", "").replace('k', 'K');
  }

  /** Returns a column name in lower case, without punctuation or a unit in brackets. */
  private static String bare(String name) {
    return name.toLowerCase(Locale.ROOT).replaceAll("[(\\[].*|[^\\p{L}\\d]", "");
  }
}
