package dev.partwise.check;

import dev.partwise.protocol.Finding;
import java.time.Duration;
import org.jspecify.annotations.Nullable;

/**
 * The result of testing a job under one simulated cluster condition, or under all conditions
 * together.
 *
 * @param name a condition's id, or {@link #TOGETHER}
 * @param remark what the condition changed in the run, or why it changed nothing
 * @param finding the report of how the result differs from a run without conditions, or null if it
 *     does not differ
 */
public record ConditionResult(
    String name, State state, String remark, Duration time, @Nullable Finding finding) {
  public static final String TOGETHER = "together";

  /**
   * Whether the job's output stayed the same under a simulated cluster condition, or why the output
   * was not compared.
   */
  public enum State {
    SAME,
    DIFFERS,
    /** The simulated cluster condition cannot affect this job, whatever its input. */
    NOT_APPLICABLE,
    /**
     * The simulated cluster condition could affect this job, but the test input lacks the records
     * that would show it.
     */
    NOT_TESTED,
    /**
     * The job's result changed under the condition, but the simulation may be the cause, so a real
     * cluster need not behave the same.
     */
    INCONCLUSIVE,
    ALLOWED,
    NOT_TRIED
  }

  /** Returns the result for a cluster condition under which the job was not run. */
  public static ConditionResult without(String name, State state, String remark) {
    return new ConditionResult(name, state, remark, Duration.ZERO, null);
  }
}
