package dev.partwise.check;

import dev.partwise.job.Expect;

/**
 * Reports a run on the sample whose output no rule checks. This step comes after {@link
 * CompareWithExpected}, so it is only reached when there is no {@code expected/} folder either.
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
