package dev.partwise.goal.verify;

import dev.partwise.check.Checks;
import dev.partwise.check.CompareWithExpected;
import dev.partwise.check.IfUnchecked;
import dev.partwise.check.RequireRecordsInOutput;
import dev.partwise.check.RequireRules;
import dev.partwise.check.Verdict;
import dev.partwise.goal.Goal;
import dev.partwise.goal.JobEngine;
import dev.partwise.report.ConsoleReport;
import java.io.IOException;
import java.util.List;

/**
 * Checks each job as part of a build. Unlike {@code hadoop:run}, it fails a job whose output
 * nothing checks.
 *
 * @param runs the goal that decides how the jobs are run: just once, also from their jar, or also
 *     under simulated cluster conditions
 */
public record VerifyGoal(Goal runs) implements Goal {
  public static final Checks CHECKS =
      Checks.of(
          RequireRecordsInOutput.beforeComparing(IfUnchecked.FAIL),
          new CompareWithExpected(),
          new RequireRules(IfUnchecked.FAIL));

  @Override
  public List<Verdict> run(JobEngine engine, ConsoleReport console) throws IOException {
    return runs.run(engine, console);
  }

  @Override
  public Checks checks() {
    return CHECKS;
  }

  @Override
  public boolean brief() {
    return true;
  }
}
