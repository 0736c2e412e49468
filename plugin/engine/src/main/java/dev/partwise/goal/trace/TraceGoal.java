package dev.partwise.goal.trace;

import static java.util.Objects.requireNonNull;

import dev.partwise.check.Checks;
import dev.partwise.check.Verdict;
import dev.partwise.goal.CheckGoal;
import dev.partwise.goal.Goal;
import dev.partwise.goal.JobEngine;
import dev.partwise.job.JobPlan;
import dev.partwise.job.Variant;
import dev.partwise.protocol.RunConditions;
import dev.partwise.report.ConsoleReport;
import java.io.IOException;
import java.util.List;

/** Runs one job with its records' paths written down, and shows those that were asked for. */
public record TraceGoal(TraceQuery query) implements Goal {
  @Override
  public List<Verdict> run(JobEngine engine, ConsoleReport console) throws IOException {
    JobPlan chosen = engine.onlyJob("hadoop:trace follows one job.");
    List<JobPlan> runs = engine.plans().subList(0, engine.plans().indexOf(chosen) + 1);
    try {
      Verdict verdict = null;
      for (JobPlan plan : runs) {
        engine.requireSourcesOf(plan);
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

  /** The path is of most use when the job or a check fails. */
  @Override
  public boolean judges() {
    return false;
  }

  @Override
  public Checks checks() {
    return CheckGoal.CHECKS;
  }
}
