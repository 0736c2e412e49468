package dev.partwise.goal.shrink;

import dev.partwise.check.Checks;
import dev.partwise.check.Verdict;
import dev.partwise.goal.Goal;
import dev.partwise.goal.JobEngine;
import dev.partwise.job.Against;
import dev.partwise.job.ConfigurationException;
import dev.partwise.job.JobPlan;
import dev.partwise.job.config.Declaration;
import dev.partwise.job.plan.Pipeline;
import dev.partwise.report.ConsoleReport;
import java.io.IOException;
import java.util.List;

/**
 * The goal {@code hadoop:shrink}: finds the few lines of a large input that cause a result, such as
 * a failure. It saves those lines as a new sample (test input).
 */
public record ShrinkGoal(NewSample sample, ShrinkOptions options) implements Goal {
  @Override
  public List<Verdict> run(JobEngine engine, ConsoleReport console) throws IOException {
    sample.requireFree();
    Pipeline pipeline = engine.pipeline("hadoop:shrink");
    String first = pipeline.first().job();
    if (!first.equals(Declaration.jobOf(sample.id()))) {
      throw new ConfigurationException(
          "The new test case has to belong to "
              + first
              + ", which is the first job of this pipeline. Name that job first, as in -Dhadoop.job="
              + first
              + "/my-case,"
              + pipeline.jobs().get(pipeline.jobs().size() - 1).id()
              + ".");
    }
    Against against = options.against() == null ? null : options.against().resolve();
    if (against != null) {
      engine.prepareFor(against);
    }
    engine.checkEach(pipeline.sideJobs(), plain -> plain, sideJob -> {});
    for (JobPlan job : pipeline.jobs()) {
      engine.requireSourcesOf(job);
    }
    return new Shrinker(engine, pipeline, sample, options, console::line).shrink(against);
  }

  /** A failing job does not fail the build, because shrinking is usually run on failing jobs. */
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
