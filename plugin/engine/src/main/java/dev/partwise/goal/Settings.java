package dev.partwise.goal;

import dev.partwise.job.JvmSettings;
import dev.partwise.job.plan.Overrides;

/** The validated values of the parameters that all goals share. */
public record Settings(
    Overrides overrides,
    JvmSettings jvm,
    boolean failOnWarning,
    boolean testFailureIgnore,
    boolean verbose) {

  public Settings selecting(String id) {
    return new Settings(overrides.selecting(id), jvm, failOnWarning, testFailureIgnore, verbose);
  }
}
