package dev.partwise.goal.trace;

import static java.util.Objects.requireNonNull;

import dev.partwise.check.Checks;
import dev.partwise.check.Verdict;
import dev.partwise.goal.CheckGoal;
import dev.partwise.goal.Goal;
import dev.partwise.goal.JobEngine;
import dev.partwise.job.JobPlan;
import dev.partwise.job.Variant;
import dev.partwise.job.plan.Pipeline;
import dev.partwise.protocol.RunConditions;
import dev.partwise.report.ConsoleReport;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * The goal {@code hadoop:trace}. It runs a job or a pipeline, records which record was computed
 * from which, and prints the path of the selected records from input to output.
 */
public record TraceGoal(TraceQuery query) implements Goal {
  @Override
  public List<Verdict> run(JobEngine engine, ConsoleReport console) throws IOException {
    Pipeline pipeline = engine.pipeline("hadoop:trace");
    List<JobPlan> runs = new ArrayList<>();
    try {
      Verdict verdict = null;
      for (JobPlan plan : pipeline.allJobs()) {
        Optional<String> failed = engine.unusableSource(plan);
        if (failed.isPresent() && runs.contains(pipeline.first())) {
          console.line(
              "The trace ends at "
                  + failed.get()
                  + ", because that job failed. The job "
                  + plan.id()
                  + " did not run.");
          break;
        }
        engine.requireSourcesOf(plan);
        runs.add(plan);
        verdict =
            engine.check(
                Variant.of(plan).under(RunConditions.recording(RunConditions.Recording.LINEAGE)));
        Tracer.requireRoom(plan);
        if (!verdict.findings().isEmpty()) {
          console.job(verdict);
        }
      }
      List<String> lines = Tracer.trace(runs, query);
      lines.forEach(console::line);
      return List.of(requireNonNull(verdict).traced(lines));
    } finally {
      for (JobPlan plan : runs) {
        Tracer.removeLineage(plan);
      }
    }
  }

  /**
   * A failing job does not fail the build, because a trace is most useful when the job or a check
   * fails.
   */
  @Override
  public boolean judges() {
    return false;
  }

  @Override
  public Checks checks() {
    return CheckGoal.CHECKS;
  }
}
