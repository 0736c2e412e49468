package dev.partwise.goal.compare;

import dev.partwise.check.Checks;
import dev.partwise.check.Verdict;
import dev.partwise.goal.Goal;
import dev.partwise.goal.JobEngine;
import dev.partwise.job.Against;
import dev.partwise.job.JobPlan;
import dev.partwise.report.ConsoleReport;
import java.io.IOException;
import java.util.List;

/**
 * Runs each job, and compares its output with the output of another version. Implements {@code
 * hadoop:compare}.
 *
 * @param options the command-line options for the {@code hadoop:shrink} command that a failure
 *     suggests
 */
public record CompareGoal(Against.Resolver resolver, List<String> options) implements Goal {
  @Override
  public List<Verdict> run(JobEngine engine, ConsoleReport console) throws IOException {
    Against against = resolver.resolve();
    engine.prepareFor(against);
    List<JobPlan> plans = engine.plans();
    if (against instanceof Against.Folder) {
      plans =
          plans.subList(
              0, plans.indexOf(engine.onlyJob("Only one job can be compared with a folder.")) + 1);
    }
    return engine.checkEach(
        plans, new VersionCheck(engine, against, options)::compare, console::job);
  }

  /**
   * Returns no extra checks. This goal compares a job's output with that of another version of the
   * job, so it ignores {@code expected/}.
   */
  @Override
  public Checks checks() {
    return Checks.of();
  }

  @Override
  public boolean brief() {
    return true;
  }
}
