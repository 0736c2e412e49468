package dev.partwise.protocol;

import java.io.Serializable;
import java.util.List;

/**
 * Statistics on one job's records that Hadoop's counters do not provide.
 *
 * @param job the job's index among those that the driver submitted
 * @param files the first few files that the job read
 * @param byLines whether each input record was a line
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
   * Statistics on all mappers, or all reducers, of a job.
   *
   * @param isDefault whether Hadoop's identity {@code map} or {@code reduce} method ran
   * @param named how many records were written through {@code MultipleOutputs}; negative if those
   *     are not counted
   * @param afterTheLast how many records were written after the last input, as in {@code cleanup}
   * @param fruitless how many input records or keys produced no output; 0 if that is not known
   * @param firstFruitless the first input record or key that produced no output, with its position
   *     if known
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
