package dev.partwise.goal.rehearse;

import dev.partwise.check.Checks;
import dev.partwise.check.CompareWithExpected;
import dev.partwise.check.IfUnchecked;
import dev.partwise.check.RequireRecordsInOutput;
import dev.partwise.check.Verdict;
import dev.partwise.goal.Goal;
import dev.partwise.goal.JobEngine;
import dev.partwise.report.ConsoleReport;
import java.io.IOException;
import java.util.List;

/**
 * Checks each job, and then reruns it under cluster conditions. Implements {@code hadoop:rehearse}.
 */
public record RehearseGoal(RehearsalOptions options) implements Goal {
  /**
   * In this goal, a job needs neither an {@code expected/} folder nor assertions on its output. Its
   * output is checked against the output of its reruns under cluster conditions.
   */
  public static final Checks CHECKS =
      Checks.of(
          RequireRecordsInOutput.beforeComparing(IfUnchecked.NOTE), new CompareWithExpected());

  @Override
  public List<Verdict> run(JobEngine engine, ConsoleReport console) throws IOException {
    return engine.checkEach(engine.plans(), new Rehearsal(engine, options)::rehearse, console::job);
  }

  @Override
  public boolean brief() {
    return true;
  }

  @Override
  public Checks checks() {
    return CHECKS;
  }
}
