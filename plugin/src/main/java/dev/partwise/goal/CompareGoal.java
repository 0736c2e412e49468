package dev.partwise.goal;

import dev.partwise.check.Verdict;
import dev.partwise.engine.JobEngine;
import dev.partwise.model.Against;
import dev.partwise.model.JobPlan;
import dev.partwise.model.Variant;
import dev.partwise.report.ConsoleReport;
import dev.partwise.versions.Comparer;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/**
 * Runs each job, and holds its output against that of another version.
 *
 * @param options as {@link Comparer} takes them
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
    Comparer comparer = new Comparer(engine, against, options);
    List<Verdict> verdicts = new ArrayList<>();
    for (JobPlan plan : plans) {
      Verdict verdict = comparer.compare(engine.check(Variant.of(plan)));
      console.job(verdict);
      verdicts.add(verdict);
    }
    return verdicts;
  }
}
