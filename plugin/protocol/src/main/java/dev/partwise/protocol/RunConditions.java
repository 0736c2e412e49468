package dev.partwise.protocol;

import java.io.Serializable;
import java.util.Set;

/**
 * The conditions that one run of a driver is put under.
 *
 * @param opposite whether a condition goes to its other extreme: no combiner instead of many runs,
 *     a time zone far to the west instead of the east, and packaged tasks that share the classes of
 *     their driver
 * @param recording what is written down besides the output
 */
public record RunConditions(
    Set<Condition> applied, long seed, boolean opposite, Recording recording)
    implements Serializable {
  public static final RunConditions PLAIN = recording(Recording.NOTHING);

  /** What a run keeps for a goal that asks. */
  public enum Recording {
    NOTHING,
    /** The path of every record. */
    LINEAGE,
    /** The records that tasks hand to their writers. */
    WRITES,
    /**
     * Which branches the tasks take. The project's classes must have been instrumented for that.
     */
    BRANCHES
  }

  public static RunConditions recording(Recording recording) {
    return new RunConditions(Set.of(), 0, false, recording);
  }

  public RunConditions keeping(Recording other) {
    return new RunConditions(applied, seed, opposite, other);
  }

  /**
   * Whether the tasks of a packaged job get their classes anew, from the jar that the job names.
   */
  public boolean unpacksJobJar() {
    return has(Condition.PACKAGED) && !opposite;
  }

  public boolean has(Condition condition) {
    return applied.contains(condition);
  }

  /**
   * Returns the zone of {@link Condition#ENVIRONMENT}. Any instant has another date in one of the
   * two than in UTC.
   */
  public String timeZone() {
    return opposite ? "GMT-12:00" : "GMT+13:45";
  }
}
