package dev.partwise.protocol;

import java.io.Serializable;
import java.time.Duration;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What {@code hadoop:profile} measured in one of a driver's jobs.
 *
 * @param job the job's index in {@link Outcome#jobs}
 * @param failures the most frequent exceptions from {@code map} and {@code reduce}, the most
 *     frequent first
 * @param otherFailures how many calls failed with an exception that is not listed in {@code
 *     failures}
 * @param stop why a task could not skip a failing record and continue; null if no task failed
 * @param received how many values each reducer got, after any combiner
 * @param mapMemory null if it could not be measured
 * @param reduceMemory null if it could not be measured, or if no reducer ran
 */
public record JobProfile(
    int job,
    List<FailureGroup> failures,
    long otherFailures,
    @Nullable Stop stop,
    List<Long> received,
    Phases phases,
    @Nullable Memory mapMemory,
    @Nullable Memory reduceMemory)
    implements Observation {
  /**
   * Why an exception ended a task, although {@code hadoop:profile} normally skips the failing
   * record and continues.
   */
  public enum Stop {
    /** The input's record reader threw. */
    READER,
    /**
     * The mapper or reducer overrides {@code run}, or the job has a custom map runner. Partwise
     * cannot skip a record in such a loop.
     */
    OWN_LOOP,
    /**
     * The exception came from outside {@code map} and {@code reduce}, for example from {@code
     * setup}. Or the next record would fail too, as when the disk is full.
     */
    OTHER
  }

  /** The time of each phase, summed over the job's tasks. */
  public record Phases(Duration map, Duration sortAndShuffle, Duration reduce)
      implements Serializable {}

  /**
   * The peak size of the live objects in one map task or one reduce task. All sizes are in
   * megabytes.
   *
   * @param kept the peak size, including the sort buffer
   * @param heap the heap that YARN would give the task; 0 if that is not known
   * @param key the key of the reducer or combiner that caused the peak; null if no single key
   *     caused it
   * @param loadedEarlier what the driver and earlier tasks had left in memory, which is not part of
   *     {@code kept}; 0 if that was little
   */
  public record Memory(
      long kept, long sortBuffer, long heap, @Nullable String key, long loadedEarlier)
      implements Serializable {}

  /** Returns the number of values that all reducers got. */
  public long values() {
    return received.stream().mapToLong(Long::longValue).sum();
  }
}
