package dev.partwise.check;

import dev.partwise.job.Expect;

/**
 * Reports a job that ran on its test input but has no rule that checks its output. A job with an
 * {@code expected/} folder never reaches this step, because {@link CompareWithExpected} handles it
 * first.
 */
public record RequireRules(IfUnchecked response) implements CheckStep {
  @Override
  public boolean settles(CheckedRun run) {
    Expect expect = run.plan().expect();
    if (run.fails()
        || !run.plan().onSample()
        || (run.isEmpty() ? expect.checksEmptyOutput() : expect.hasRules())) {
      return false;
    }
    response.report(
        expect.hasRules() ? Unchecked.noLines() : Unchecked.noChecks(run.plan(), run.outcome()),
        run);
    return true;
  }
}
