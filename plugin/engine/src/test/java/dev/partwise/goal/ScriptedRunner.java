package dev.partwise.goal;

import dev.partwise.check.Checks;
import dev.partwise.job.ClassPath;
import dev.partwise.job.JobPlan;
import dev.partwise.job.Variant;
import dev.partwise.job.plan.Overrides;
import dev.partwise.protocol.DriverEnd;
import dev.partwise.protocol.Outcome;
import dev.partwise.protocol.Transfers;
import java.io.IOException;
import java.time.Duration;
import java.util.List;

/** Stands in for the workers: each run gets the outcome that a test has written for it. */
public record ScriptedRunner(Script script, Script reruns) implements JobRunner {
  /** Returns what a run does. */
  public interface Script {
    Outcome of(Variant variant) throws IOException;
  }

  /** Returns an engine for one job, which is selected. */
  public static JobEngine engine(JobPlan plan, Script script) {
    return engine(plan, script, script);
  }

  /** Returns an engine whose reruns have a script of their own. */
  public static JobEngine engine(JobPlan plan, Script script, Script reruns) {

    return new JobEngine(
        Overrides.NONE, false, Checks.of(), List.of(plan), new ScriptedRunner(script, reruns));
  }

  @Override
  public Outcome run(Variant variant, Transfers transfers) throws IOException {
    return script.of(variant);
  }

  @Override
  public Outcome rerun(Variant variant, Transfers transfers) throws IOException {
    return reruns.of(variant);
  }

  @Override
  public Outcome skip(JobPlan plan, String failedJob) {
    return Outcome.without(Duration.ZERO, new DriverEnd.NotRun(failedJob));
  }

  @Override
  public ClassPath classPath() {
    return ClassPath.of(List.of(), List.of(), List.of());
  }
}
