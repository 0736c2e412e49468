package dev.partwise.check;

import dev.partwise.job.Expect;

/**
 * Notices a sample's output that no rule checks. It follows {@link CompareWithExpected}, so there
 * is no {@code expected/} either.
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
