package dev.partwise.job;

import org.jspecify.annotations.Nullable;

/**
 * A {@code <counter>} rule, which asserts the value of a Hadoop counter.
 *
 * @param name {@code NAME} or {@code group:NAME}
 * @param job the name of the submitted job whose counter is checked, or null to check the sum over
 *     all jobs
 */
public record CounterRule(String name, @Nullable String job, Range value) {

  /** Returns the counter's name without its group. */
  public String counterName() {
    return name.substring(name.lastIndexOf(':') + 1);
  }

  /**
   * Returns the counter's group as it is written in the rule, or an empty string if the rule names
   * no group.
   */
  public String group() {
    return name.substring(0, Math.max(0, name.lastIndexOf(':')));
  }
}
