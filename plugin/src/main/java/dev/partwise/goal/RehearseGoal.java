package dev.partwise.goal;

import dev.partwise.check.Verdict;
import dev.partwise.engine.JobEngine;
import dev.partwise.model.JobPlan;
import dev.partwise.model.Variant;
import dev.partwise.rehearse.RehearsalOptions;
import dev.partwise.rehearse.Rehearser;
import dev.partwise.report.ConsoleReport;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/** Checks each job, and then runs it under the conditions of a cluster. */
public record RehearseGoal(RehearsalOptions options) implements Goal {
  @Override
  public List<Verdict> run(JobEngine engine, ConsoleReport console) throws IOException {
    Rehearser rehearser = new Rehearser(engine, options);
    List<Verdict> verdicts = new ArrayList<>();
    for (JobPlan plan : engine.plans()) {
      Verdict verdict = rehearser.rehearse(engine.check(Variant.of(plan)));
      console.job(verdict);
      verdicts.add(verdict);
    }
    return verdicts;
  }
}
