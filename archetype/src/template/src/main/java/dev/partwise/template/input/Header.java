package dev.partwise.template.input;

import java.io.IOException;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The lines above a file's first record, in which columns are found by their names. */
public final class Header {
  private static final int NAMES_SHOWN = 30;

  private final String file;
  private final List<Fields> lines;
  private final Fields firstRecord;
  private Fields chosen;
  private String advice = "";

  Header(String file, List<Fields> lines, Fields firstRecord) {
    this.file = file;
    this.lines = lines;
    this.firstRecord = firstRecord;
  }

  /** Returns the places of some columns, or null if no line names any of them. */
  public int[] find(Column... columns) throws IOException {
    Fields lacking = null;
    for (Fields line : lines) {
      if (isTitle(line, columns)) {
        continue;
      }
      if (missingIn(line, columns).isEmpty()) {
        chosen = line;
        int[] places = new int[columns.length];
        for (int i = 0; i < columns.length; i++) {
          places[i] = optional(columns[i]);
        }
        return distinct(places, columns);
      }
      lacking = Stream.of(columns).anyMatch(column -> column.isNamedIn(line)) ? line : lacking;
    }
    if (lacking != null
        || Stream.of(columns).anyMatch(column -> column.isChosen() && !column.hasNumber())) {
      throw lacks(lacking == null ? lastLine() : lacking, columns);
    }
    advice = " Columns were taken by their places." + remedy(lastLine(), columns, columns);
    return null;
  }

  /** Returns these places, unless two of the columns have the same. */
  public int[] distinct(int[] places, Column... columns) throws IOException {
    if (IntStream.of(places).distinct().count() < places.length) {
      throw new IOException(
          "In "
              + file
              + ", one column would be read twice."
              + remedy(lastLine(), columns, columns));
    }
    return places;
  }

  /** Whether some line has a name that a regular expression matches, as in a {@link Column}. */
  public boolean mentions(String name) {
    return lines.stream()
        .anyMatch(line -> namesIn(line).anyMatch(each -> Column.bare(each).matches(name)));
  }

  /** Whether a line that is no title names a column. */
  public boolean names(Column column) {
    return lines.stream()
        .anyMatch(line -> !isTitle(line, new Column[] {column}) && column.isNamedIn(line));
  }

  /** Returns how many columns the line has that {@link #find} went by, or else the first record. */
  public int width() {
    return (chosen == null ? firstRecord : chosen).count();
  }

  /** Returns how many cells that line has, with the empty ones at its end. */
  public int cells() {
    return chosen.cells();
  }

  /** Returns the place of a column that that line may lack, or -1. */
  public int optional(Column column) throws IOException {
    int[] places = column.placesIn(chosen);
    if (places.length > 1) {
      throw problem(
          "has both "
              + chosen.get(places[0])
              + " and "
              + chosen.get(places[1])
              + ", and either could be meant. Pick one, as with "
              + column.option()
              + "="
              + (places[0] + 1)
              + ".");
    }
    if (places.length == 0 && column.isChosen()) {
      throw lacks(chosen, column);
    }
    return places.length == 0 ? -1 : places[0];
  }

  /** Returns the first place in that line whose name a regular expression matches, or -1. */
  public int first(String name) {
    return IntStream.range(0, chosen.count())
        .filter(i -> Column.bare(chosen.get(i)).matches(name))
        .findFirst()
        .orElse(-1);
  }

  /** Returns the error for a header that lacks some of these columns. */
  public IOException lacks(Column... columns) {
    return lacks(lastLine(), columns);
  }

  String separator() {
    return chosen == null || chosen.isSpaced() ? "" : String.valueOf(chosen.separator());
  }

  /** Returns what to tell of the columns if a line cannot be read. */
  String advice() {
    return advice;
  }

  private IOException lacks(Fields line, Column... columns) {
    List<Column> missing = missingIn(line, columns);
    return problem(
        "has no column for "
            + missing.stream().map(Column::toString).collect(Collectors.joining(" or "))
            + "."
            + remedy(line, columns, missing.toArray(new Column[0])));
  }

  private String remedy(Fields line, Column[] all, Column[] wanted) {
    String options = Stream.of(wanted).map(Column::option).collect(Collectors.joining(", "));
    int example =
        IntStream.range(0, line.count())
            .filter(
                i ->
                    Stream.of(all)
                        .allMatch(
                            column ->
                                IntStream.of(column.placesIn(line)).noneMatch(place -> place == i)))
            .max()
            .orElse(-1);
    String names = namesIn(line).limit(NAMES_SHOWN).collect(Collectors.joining(", "));
    return (names.isEmpty() ? "" : " The header's names are " + Line.quote(names) + ".")
        + " Pick a column by its name or its number with the "
        + (wanted.length == 1 ? "property " : "properties ")
        + options
        + ", as in "
        + wanted[wanted.length - 1].option()
        + "="
        + (example < 0 ? "2" : Line.quote(line.get(example)).replace("\"", ""))
        + ".";
  }

  private IOException problem(String what) {
    return new IOException("The header of " + file + " " + what);
  }

  private Fields lastLine() {
    return lines.isEmpty() ? Line.of("").fields() : lines.get(lines.size() - 1);
  }

  /** The words of "Patents by country" are no names of columns. */
  private boolean isTitle(Fields line, Column[] columns) {
    int extra = firstRecord.count() - line.count();
    boolean byNumbers = Stream.of(columns).allMatch(Column::hasNumber);
    boolean fits =
        extra == 0
            || (extra > 0
                && columns.length > 1
                && line.count() >= columns.length
                && missingIn(line, columns).isEmpty());
    return line.count() < 2
        || (byNumbers && extra != 0)
        || (line.isSpaced() && !(firstRecord.isSpaced() && fits));
  }

  private static List<Column> missingIn(Fields line, Column[] columns) {
    return Stream.of(columns)
        .filter(column -> column.placesIn(line).length == 0)
        .collect(Collectors.toList());
  }

  private static Stream<String> namesIn(Fields line) {
    return IntStream.range(0, line.count()).mapToObj(line::get);
  }
}
