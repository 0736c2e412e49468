package dev.partwise.pipeline;

import dev.partwise.check.Checker;
import dev.partwise.model.JvmSettings;
import dev.partwise.plan.Overrides;
import dev.partwise.rehearse.RehearsalOptions;
import dev.partwise.trace.TraceQuery;
import org.jspecify.annotations.Nullable;

/**
 * A goal's parameters, read and checked.
 *
 * @param rehearsal null unless the jobs are to be rehearsed
 * @param trace null unless a job is to be traced
 */
public record Settings(
    Checker.Purpose purpose,
    Overrides overrides,
    JvmSettings jvm,
    @Nullable RehearsalOptions rehearsal,
    @Nullable TraceQuery trace,
    boolean failOnWarning,
    boolean testFailureIgnore,
    boolean verbose) {

  public Settings tracing(TraceQuery query) {
    return new Settings(
        purpose, overrides, jvm, rehearsal, query, failOnWarning, testFailureIgnore, verbose);
  }

  /** Whether a job gets one line on the console when all is well. */
  public boolean brief() {
    return (purpose == Checker.Purpose.VERIFY || purpose == Checker.Purpose.REHEARSE) && !verbose;
  }
}
