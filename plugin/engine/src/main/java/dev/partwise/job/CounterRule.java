package dev.partwise.job;

import org.jspecify.annotations.Nullable;

/**
 * A {@code <counter>} element.
 *
 * @param name {@code NAME} or {@code group:NAME}
 * @param job the name of one submitted job, or null for the sum over all
 */
public record CounterRule(String name, @Nullable String job, Range value) {

  /** Returns the name without its group. */
  public String counterName() {
    return name.substring(name.lastIndexOf(':') + 1);
  }

  /** Returns the group as the rule names it; empty if it names none. */
  public String group() {
    return name.substring(0, Math.max(0, name.lastIndexOf(':')));
  }
}
