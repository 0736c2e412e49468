package dev.partwise.protocol;

import java.io.Serializable;
import java.util.List;

/**
 * The calls of {@code map} or {@code reduce} that threw the same exception at the same line of
 * code.
 *
 * @param count how many calls failed: one for each record of a mapper, and one for each key of a
 *     combiner or a reducer
 * @param thrown the exception of the first example
 * @param examples the first few records or keys, in the order of the input
 */
public record FailureGroup(Step step, long count, Thrown thrown, List<Detail.Line> examples)
    implements Serializable {
  /**
   * The job property with the {@link #nameOf name} of one group. If it is set, the tasks skip the
   * records of every other group.
   */
  public static final String CHOSEN = "partwise.failure";

  /**
   * The message of the exception that fails a job in place of its commit, after its tasks have
   * skipped records.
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
   * Returns the name of an exception's group, such as {@code NumberFormatException at
   * Hit.parse(Hit.java:36)}.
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
