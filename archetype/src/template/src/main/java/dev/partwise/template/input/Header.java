package dev.partwise.template.input;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The lines above a file's first record, in which columns are found by their names. */
public final class Header {
  private final String file;
  private final List<Fields> lines;
  private final Fields firstRecord;
  private Fields chosen;

  Header(String file, List<Fields> lines, Fields firstRecord) {
    this.file = file;
    this.lines = lines;
    this.firstRecord = firstRecord;
  }

  /**
   * Returns the places of some columns, or null if no line names any of them.
   *
   * @param columns for each, a regular expression for its names in lower case, without spaces and
   *     punctuation. A message shows what stands before its first {@code |}
   */
  public int[] find(String... columns) throws IOException {
    String lacking = null;
    for (Fields line : lines) {
      int[] places = new int[columns.length];
      List<String> missing = new ArrayList<>();
      for (int i = 0; i < columns.length && !isTitle(line, columns); i++) {
        places[i] = placeOf(columns[i], line);
        if (places[i] < 0) {
          missing.add(columns[i].replaceFirst("\\|.*", ""));
        }
        if (i == columns.length - 1 && missing.isEmpty()) {
          chosen = line;
          return places;
        }
      }
      lacking =
          missing.isEmpty() || missing.size() == columns.length
              ? lacking
              : String.join(" or ", missing);
    }
    if (lacking != null) {
      throw problem("has no column for " + lacking);
    }
    return null;
  }

  public boolean mentions(String column) {
    return lines.stream().anyMatch(line -> matches(column, line).count() > 0);
  }

  /** Returns how many columns the line has that {@link #find} last went by. */
  public int width() {
    return chosen.count();
  }

  /** Returns how many cells that line has, with the empty ones at its end. */
  public int cells() {
    return chosen.cells();
  }

  /** Returns the place of a column that that line may lack, or -1. */
  public int optional(String column) throws IOException {
    return placeOf(column, chosen);
  }

  /** The same, for a column of which there may be several. */
  public int first(String column) {
    return matches(column, chosen).findFirst().orElse(-1);
  }

  public IOException problem(String what) {
    return new IOException("The header of " + file + " " + what + ".");
  }

  String separator() {
    return chosen == null || chosen.isSpaced() ? "" : String.valueOf(chosen.separator());
  }

  /** The words of "Patents by country" are no names of columns. */
  private boolean isTitle(Fields line, String[] columns) {
    int extra = firstRecord.count() - line.count();
    boolean fits =
        extra == 0
            || (extra > 0
                && columns.length > 1
                && line.count() >= columns.length
                && Stream.of(columns).allMatch(column -> matches(column, line).count() > 0));
    return line.count() < 2 || (line.isSpaced() && !(firstRecord.isSpaced() && fits));
  }

  private int placeOf(String column, Fields line) throws IOException {
    int[] places = matches(column, line).toArray();
    if (places.length > 1) {
      throw problem(
          "has both "
              + line.get(places[0])
              + " and "
              + line.get(places[1])
              + ", and either could be meant. Rename one");
    }
    return places.length == 0 ? -1 : places[0];
  }

  private static IntStream matches(String column, Fields line) {
    return IntStream.range(0, line.count())
        .filter(
            i ->
                line.get(i)
                    .toLowerCase(Locale.ROOT)
                    .replaceAll("[(\\[].*|[^\\p{L}\\d]", "")
                    .matches(column));
  }
}
