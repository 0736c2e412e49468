package dev.partwise.goal.compare;

import dev.partwise.check.Checks;
import dev.partwise.check.Verdict;
import dev.partwise.goal.Goal;
import dev.partwise.goal.JobEngine;
import dev.partwise.job.Against;
import dev.partwise.job.JobPlan;
import dev.partwise.job.Variant;
import dev.partwise.report.ConsoleReport;
import java.io.IOException;
import java.util.ArrayList;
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
    VersionCheck versions = new VersionCheck(engine, against, options);
    List<Verdict> verdicts = new ArrayList<>();
    for (JobPlan plan : plans) {
      Verdict verdict = versions.compare(engine.check(Variant.of(plan)));
      console.job(verdict);
      verdicts.add(verdict);
    }
    return verdicts;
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
