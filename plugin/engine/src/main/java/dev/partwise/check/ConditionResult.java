package dev.partwise.check;

import dev.partwise.protocol.Finding;
import java.time.Duration;
import org.jspecify.annotations.Nullable;

/**
 * The result of testing a job under one cluster condition, or under all conditions together.
 *
 * @param name a condition's id, or {@link #TOGETHER}
 * @param remark what the condition changed in the run, or why it changed nothing
 * @param finding the difference from the plain run, or null if there is none
 */
public record ConditionResult(
    String name, State state, String remark, Duration time, @Nullable Finding finding) {
  public static final String TOGETHER = "together";

  /** Whether the output stayed the same under the condition, or why it was not compared. */
  public enum State {
    SAME,
    DIFFERS,
    /** The condition cannot affect this job, whatever its input. */
    NOT_APPLICABLE,
    /** The condition could affect this job, but the input lacks the records to test it. */
    NOT_TESTED,
    /** The run differed, but for a reason that says nothing about a real cluster. */
    INCONCLUSIVE,
    ALLOWED,
    NOT_TRIED
  }

  /** Returns the result of a condition that was not run. */
  public static ConditionResult without(String name, State state, String remark) {
    return new ConditionResult(name, state, remark, Duration.ZERO, null);
  }
}
