package dev.partwise.protocol;

import java.io.Serializable;
import java.util.Set;

/**
 * The behaviors of a real cluster that are simulated during one run of a driver.
 *
 * @param opposite selects the alternative form of those conditions that have two forms. If true,
 *     the combiner is skipped instead of run many times. The time zone is far to the west instead
 *     of far to the east. Tasks share the driver's classes instead of loading them from the job's
 *     jar.
 * @param recording what the worker JVM records besides the output
 */
public record RunConditions(
    Set<Condition> applied, long seed, boolean opposite, Recording recording)
    implements Serializable {
  public static final RunConditions PLAIN = recording(Recording.NOTHING);

  /** The extra data that a run records for a Maven goal, besides the job's output. */
  public enum Recording {
    NOTHING,
    /** Records which input records each intermediate record and each output record came from. */
    LINEAGE,
    /** Records the keys and values that tasks pass to their record writers. */
    WRITES,
    /**
     * Records which branches of the code the tasks take. The project's classes must already be
     * instrumented for coverage.
     */
    BRANCHES,
    /**
     * Records the measurements for {@code hadoop:profile}. Tasks also skip a record that causes an
     * exception, instead of failing.
     */
    PROFILE
  }

  public static RunConditions recording(Recording recording) {
    return new RunConditions(Set.of(), 0, false, recording);
  }

  public RunConditions keeping(Recording other) {
    return new RunConditions(applied, seed, opposite, other);
  }

  /**
   * Returns whether tasks load their classes from the job's jar, as on a cluster, instead of
   * sharing the classes that the driver has loaded.
   */
  public boolean unpacksJobJar() {
    return has(Condition.PACKAGED) && !opposite;
  }

  public boolean has(Condition condition) {
    return applied.contains(condition);
  }

  /**
   * Returns the time zone in which a job is run under {@link Condition#ENVIRONMENT}. The two
   * possible zones are so far apart that, at any instant, at least one of them has a different date
   * than UTC.
   */
  public String timeZone() {
    return opposite ? "GMT-12:00" : "GMT+13:45";
  }
}
