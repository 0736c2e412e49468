package dev.partwise.template.input;

import dev.partwise.template.driver.BadOptionException;
import java.util.Locale;
import java.util.stream.IntStream;
import org.apache.hadoop.conf.Configuration;

/**
 * A column that a job needs. An option picks it by its name or its number, or else one of its usual
 * names does.
 */
public final class Column {
  private final String option;
  private final String usualNames;
  private final String chosen;

  /**
   * Takes a regular expression for its usual names in lower case, without spaces and punctuation. A
   * message shows what stands before its first {@code |}.
   */
  public Column(Configuration conf, String option, String usualNames) {
    this.option = option;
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

  boolean hasNumber() {
    return chosen != null && chosen.chars().allMatch(Character::isDigit);
  }

  String option() {
    return option;
  }

  /** Only an exact name tells "Temp (C)" from "Temp (F)". */
  int[] placesIn(Fields line) {
    if (hasNumber()) {
      return new int[] {placeOr(0)};
    }
    int[] exact =
        IntStream.range(0, line.count())
            .filter(i -> line.get(i).equalsIgnoreCase(chosen))
            .toArray();
    return exact.length > 0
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
