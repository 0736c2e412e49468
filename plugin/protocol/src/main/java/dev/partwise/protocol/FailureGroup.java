package dev.partwise.protocol;

import java.io.Serializable;
import java.util.List;

/**
 * All calls of {@code map} or {@code reduce} that threw the same exception at the same line of
 * code.
 *
 * @param count how many calls failed. A mapper has one call per record, and a combiner or reducer
 *     has one per key.
 * @param thrown the exception that the first of the examples caused
 * @param examples the first few records or keys that caused the exception, in the order of the
 *     input
 */
public record FailureGroup(Step step, long count, Thrown thrown, List<Detail.Line> examples)
    implements Serializable {
  /**
   * The job property that selects one failure by its {@link #nameOf name}. If the property is set,
   * only that failure fails the job. Tasks skip a record that causes any other failure.
   */
  public static final String CHOSEN = "partwise.failure";

  /**
   * The message of the exception that Partwise throws to stop a job from committing incomplete
   * output. The output is incomplete when tasks have skipped records that caused exceptions.
   */
  public static final String NOT_COMMITTED =
      "The job's output was not committed, because its tasks skipped records that they failed on.";

  /** The kind of code that failed. */
  public enum Step {
    MAPPER,
    COMBINER,
    REDUCER
  }

  /**
   * Returns the name under which failures with this exception are counted together, such as {@code
   * NumberFormatException at Hit.parse(Hit.java:36)}.
   */
  public static String nameOf(Thrown thrown) {
    String type = thrown.root().type().replaceFirst(".*\\.", "");
    String frame = thrown.userFrame();
    return frame == null
        ? type
        : type + " at " + frame.replaceFirst("^[^(]*\\.(?=[^.(]+\\.[^.(]+\\()", "");
  }

  public String name() {
    return nameOf(thrown);
  }
}
