package dev.partwise.protocol;

import java.io.Serializable;
import java.time.Duration;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What {@code hadoop:profile} measured in one of a driver's jobs.
 *
 * @param job the job's index in {@link Outcome#jobs}
 * @param failures the largest groups of failures, the largest first
 * @param otherFailures the number of failures in all further groups
 * @param stop why a task could not go on after a failure; null if no task failed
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
  /** Why a task ended at a failure, instead of skipping the record. */
  public enum Stop {
    /** The input's record reader threw. */
    READER,
    /** The job's own {@code run} method calls {@code map} or {@code reduce}. */
    OWN_LOOP,
    /** The exception came from another place, such as {@code setup}, or no task can survive it. */
    OTHER
  }

  /** The time of each phase, summed over the job's tasks. */
  public record Phases(Duration map, Duration sortAndShuffle, Duration reduce)
      implements Serializable {}

  /**
   * The most memory that one map task, or one reduce task, kept alive. All sizes are in megabytes.
   *
   * @param kept includes the sort buffer
   * @param heap the heap that YARN would give the task; 0 if that is not known
   * @param key the key that the reducer needed this memory for; null if no single key did
   */
  public record Memory(long kept, long sortBuffer, long heap, @Nullable String key)
      implements Serializable {}

  /** Returns the number of values that all reducers got. */
  public long values() {
    return received.stream().mapToLong(Long::longValue).sum();
  }
}
