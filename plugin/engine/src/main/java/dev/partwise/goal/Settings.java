package dev.partwise.goal;

import dev.partwise.check.Checker;
import dev.partwise.job.JvmSettings;
import dev.partwise.job.plan.Overrides;

/** The parameters that all goals have, read and checked. */
public record Settings(
    Checker.Purpose purpose,
    Overrides overrides,
    JvmSettings jvm,
    boolean failOnWarning,
    boolean testFailureIgnore,
    boolean verbose) {
  /** Whether a job gets one line on the console when all is well. */
  public boolean brief() {
    return (purpose == Checker.Purpose.VERIFY
            || purpose == Checker.Purpose.REHEARSE
            || purpose == Checker.Purpose.COMPARE)
        && !verbose;
  }

  public Settings selecting(String id) {
    return new Settings(
        purpose, overrides.selecting(id), jvm, failOnWarning, testFailureIgnore, verbose);
  }
}
