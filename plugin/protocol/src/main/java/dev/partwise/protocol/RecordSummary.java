package dev.partwise.protocol;

import java.io.Serializable;
import java.util.List;

/**
 * What became of the records of the job at this index, beyond what its counters say.
 *
 * @param files the first few that it read
 * @param byLines whether each record was a line
 * @param largest the keys with the most values, the largest first
 */
public record RecordSummary(
    int job,
    List<String> files,
    int fileCount,
    boolean byLines,
    Step map,
    Step reduce,
    List<Group> largest)
    implements Observation {
  /**
   * The mappers or the reducers.
   *
   * @param isDefault whether Hadoop's own method ran
   * @param named how many of its records went through {@code MultipleOutputs}; negative if those
   *     are not counted
   * @param afterTheLast how many of the records that it wrote came after its last input
   * @param fruitless for how many inputs it wrote nothing; 0 if that is not known
   * @param firstFruitless the first of those, with its place if it has one
   */
  public record Step(
      boolean isDefault,
      long wrote,
      long named,
      long afterTheLast,
      long fruitless,
      String firstFruitless)
      implements Serializable {
    public static final Step NONE = new Step(false, 0, 0, 0, 0, "");
  }

  /** A key, and the number of its values. */
  public record Group(String key, long values) implements Serializable {}
}
