package dev.partwise.check;

import dev.partwise.protocol.Finding;
import java.time.Duration;
import org.jspecify.annotations.Nullable;

/**
 * How a job fared under one condition of a cluster, or under all of them.
 *
 * @param name a condition's id, or {@link #TOGETHER}
 * @param remark what the condition did, or why it did nothing
 * @param finding what differs, if anything does
 */
public record ConditionResult(
    String name, State state, String remark, Duration time, @Nullable Finding finding) {
  public static final String TOGETHER = "together";

  /** What became of the records. */
  public enum State {
    SAME,
    DIFFERS,
    NOT_APPLICABLE,
    ALLOWED,
    NOT_TRIED
  }

  /** Returns the result of a condition that was not run. */
  public static ConditionResult without(String name, State state, String remark) {
    return new ConditionResult(name, state, remark, Duration.ZERO, null);
  }
}
