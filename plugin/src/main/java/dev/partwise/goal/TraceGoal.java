package dev.partwise.goal;

import dev.partwise.check.Verdict;
import dev.partwise.engine.JobEngine;
import dev.partwise.model.ConfigurationException;
import dev.partwise.model.JobPlan;
import dev.partwise.model.RunConditions;
import dev.partwise.model.Variant;
import dev.partwise.report.ConsoleReport;
import dev.partwise.trace.TraceQuery;
import dev.partwise.trace.Tracer;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/** Runs one job with its records' paths written down, and shows those that were asked for. */
public record TraceGoal(TraceQuery query) implements Goal {
  @Override
  public List<Verdict> run(JobEngine engine, ConsoleReport console) throws IOException {
    JobPlan chosen = chosen(engine);
    // Those that it reads from come before it, and its cases after it.
    for (JobPlan source : engine.plans().subList(0, engine.plans().indexOf(chosen))) {
      engine.check(Variant.of(source));
    }
    Optional<String> failed = engine.unusableSource(chosen);
    if (failed.isPresent()) {
      throw new IOException(
          "Cannot trace " + chosen.id() + ": it reads " + failed.get() + ", which failed.");
    }
    Verdict verdict = engine.check(Variant.of(chosen).under(RunConditions.TRACED));
    if (!verdict.findings().isEmpty()) {
      console.job(verdict);
    }
    List<String> lines = Tracer.trace(chosen, query);
    lines.forEach(console::line);
    return List.of(verdict.traced(lines));
  }

  /** The path is of most use when the job or a check fails. */
  @Override
  public boolean judges() {
    return false;
  }

  private static JobPlan chosen(JobEngine engine) {
    List<JobPlan> selected = engine.plans().stream().filter(engine::isSelected).toList();
    List<String> ids = selected.stream().map(JobPlan::id).toList();
    List<JobPlan> chosen =
        selected.stream()
            .filter(plan -> plan.id().equals(plan.job()) || !ids.contains(plan.job()))
            .toList();
    if (chosen.size() != 1) {
      throw new ConfigurationException(
          "hadoop:trace follows one job. Choose it with -Dhadoop.job: "
              + chosen.stream().map(JobPlan::id).collect(Collectors.joining(", "))
              + ".");
    }
    return chosen.get(0);
  }
}
