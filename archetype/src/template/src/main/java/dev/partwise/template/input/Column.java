package dev.partwise.template.input;

import dev.partwise.template.driver.BadOptionException;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import org.apache.hadoop.conf.Configuration;

/**
 * A column that a job needs. An option picks it by its name or its number, or else one of its usual
 * names does.
 */
public final class Column {
  /** Matches what starts like a number. */
  public static final String NUMBERS = "[-+−]?\\.?\\d.*";

  private final String option;
  private final String usualNames;
  private final String values;
  private final String chosen;

  /**
   * Takes a regular expression for its usual names in lower case, without spaces and punctuation. A
   * message shows what stands before its first {@code |}. A second one matches its values, even
   * damaged ones.
   */
  public Column(Configuration conf, String option, String usualNames, String values) {
    this.option = option;
    this.values = values;
    this.usualNames = usualNames;
    this.chosen = conf.getTrimmed(option);
    if (chosen != null && chosen.matches("0*|-\\d+|\\d{10,}")) {
      throw new BadOptionException(option, chosen, "a column's name, or its number: 1 or more");
    }
  }

  public boolean isChosen() {
    return chosen != null;
  }

  /** Returns the place that the option gives, counted from 0, or else the usual one. */
  public int placeOr(int usual) {
    return hasNumber() ? Integer.parseInt(chosen) - 1 : usual;
  }

  /** Whether a line has this column's name in it. */
  public boolean isNamedIn(Fields line) {
    return !hasNumber() && placesIn(line).length > 0;
  }

  /**
   * Whether a line has a value where the option, or one of the lines above it, puts this column.
   */
  boolean hasValueIn(Line line, List<Fields> above) {
    Fields own = line.fields();
    if (hasNumber()) {
      // The words of a title are in no columns.
      return !own.isSpaced() && own.get(placeOr(0)).matches(values);
    }
    for (Fields names : above) {
      Fields cells = names.isSpaced() ? own : new Fields(line.text(), "" + names.separator());
      boolean fits = cells.count() == names.count() || !(names.isSpaced() || cells.isSpaced());
      if (fits
          && IntStream.of(placesIn(names)).anyMatch(place -> cells.get(place).matches(values))) {
        return true;
      }
    }
    return false;
  }

  boolean hasNumber() {
    return chosen != null && chosen.chars().allMatch(Character::isDigit);
  }

  String option() {
    return option;
  }

  /** An option that has a unit takes no other, so "Temp (C)" is never "Temp (F)". */
  int[] placesIn(Fields line) {
    if (hasNumber()) {
      return new int[] {placeOr(0)};
    }
    int[] exact =
        IntStream.range(0, line.count())
            .filter(i -> line.get(i).equalsIgnoreCase(chosen))
            .toArray();
    return exact.length > 0 || (isChosen() && chosen.matches(".*[(\\[].*"))
        ? exact
        : IntStream.range(0, line.count())
            .filter(
                i ->
                    isChosen()
                        ? bare(line.get(i)).equals(bare(chosen))
                        : bare(line.get(i)).matches(usualNames))
            .toArray();
  }

  @Override
  public String toString() {
    return isChosen() ? chosen : usualNames.replaceFirst("\\|.*", "");
  }

  static String bare(String name) {
    return name.toLowerCase(Locale.ROOT).replaceAll("[(\\[].*|[^\\p{L}\\d]", "");
  }
}
