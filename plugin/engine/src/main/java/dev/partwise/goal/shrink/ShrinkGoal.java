package dev.partwise.goal.shrink;

import dev.partwise.check.Checks;
import dev.partwise.check.Verdict;
import dev.partwise.goal.Goal;
import dev.partwise.goal.JobEngine;
import dev.partwise.job.Against;
import dev.partwise.job.JobPlan;
import dev.partwise.report.ConsoleReport;
import java.io.IOException;
import java.util.List;

/** Makes a new sample of the few lines that show what a job does on a large input. */
public record ShrinkGoal(NewSample sample, ShrinkOptions options) implements Goal {
  @Override
  public List<Verdict> run(JobEngine engine, ConsoleReport console) throws IOException {
    sample.requireFree();
    JobPlan plan = engine.onlyJob("hadoop:shrink works on one job.");
    Against against = options.against() == null ? null : options.against().resolve();
    if (against != null) {
      engine.prepareFor(against);
    }
    engine.runSourcesOf(plan);
    return List.of(new Shrinker(engine, plan, options, console::line).shrink(sample, against));
  }

  /** A job that fails is what it is for. */
  @Override
  public boolean judges() {
    return false;
  }

  @Override
  public Checks checks() {
    return Checks.of().withoutShrinkCommand();
  }

  @Override
  public boolean instrumentsClasses() {
    return true;
  }
}
