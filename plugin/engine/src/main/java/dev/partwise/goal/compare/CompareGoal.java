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
 * Runs each job, and holds its output against that of another version.
 *
 * @param options as {@link VersionCheck} takes them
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
              0, plans.indexOf(engine.onlyJob("A folder holds the output of one job.")) + 1);
    }
    return engine.checkEach(
        plans, new VersionCheck(engine, against, options)::compare, console::job);
  }

  /**
   * The output is compared with another one, so neither {@code expected/} nor its absence counts.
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
