package dev.partwise.protocol;

import java.io.Serializable;
import java.util.Set;

/**
 * The cluster conditions under which a driver is run once.
 *
 * @param opposite whether each condition uses its second variant: no combiner instead of many
 *     combiner runs, a time zone far to the west instead of the east, and packaged tasks that share
 *     their driver's classes
 * @param recording what the worker records besides the output
 */
public record RunConditions(
    Set<Condition> applied, long seed, boolean opposite, Recording recording)
    implements Serializable {
  public static final RunConditions PLAIN = recording(Recording.NOTHING);

  /** The extra data that a goal can ask the worker to record during a run. */
  public enum Recording {
    NOTHING,
    /** Which record led to which, from the input to the output. */
    LINEAGE,
    /** The records that tasks pass to their record writers. */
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
   * Returns whether the tasks of a packaged job load their classes from the job's jar, instead of
   * sharing the driver's classes.
   */
  public boolean unpacksJobJar() {
    return has(Condition.PACKAGED) && !opposite;
  }

  public boolean has(Condition condition) {
    return applied.contains(condition);
  }

  /**
   * Returns the time zone for {@link Condition#ENVIRONMENT}. At any instant, the date in at least
   * one of the two zones differs from the date in UTC.
   */
  public String timeZone() {
    return opposite ? "GMT-12:00" : "GMT+13:45";
  }
}
