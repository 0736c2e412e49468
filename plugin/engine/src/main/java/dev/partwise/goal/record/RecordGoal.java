package dev.partwise.goal.record;

import dev.partwise.check.Checks;
import dev.partwise.check.KeepExpectedRecords;
import dev.partwise.check.RequireRecordsInOutput;
import dev.partwise.check.Unrepeatable;
import dev.partwise.check.Verdict;
import dev.partwise.check.compare.OutputComparison;
import dev.partwise.check.compare.text.ScannedFile;
import dev.partwise.goal.Goal;
import dev.partwise.goal.JobEngine;
import dev.partwise.job.JobPlan;
import dev.partwise.job.Variant;
import dev.partwise.protocol.files.Folders;
import dev.partwise.report.ConsoleReport;
import dev.partwise.report.RecordedChanges;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;

/**
 * Stores each job's output in its {@code expected/} folder, after a second run has produced the
 * same output. Implements {@code hadoop:record}.
 */
public final class RecordGoal implements Goal {
  public static final Checks CHECKS =
      Checks.of(RequireRecordsInOutput.beforeRecording(), new KeepExpectedRecords()).forRecording();

  /**
   * The minimum time between a job's two runs. Timestamps are often written in whole seconds, so
   * two quick runs would hide a timestamp in the output.
   */
  private static final Duration APART = Duration.ofSeconds(1);

  private record FirstRun(Verdict verdict, Instant ended) {}

  /**
   * Runs all jobs once and then all jobs again, so that a job's second run reads the second output
   * of its upstream jobs.
   */
  @Override
  public List<Verdict> run(JobEngine engine, ConsoleReport console) throws IOException {
    List<FirstRun> firstRuns = new ArrayList<>();
    engine.checkEach(
        engine.plans(),
        plain -> plain,
        verdict -> firstRuns.add(new FirstRun(verdict, Instant.now())));
    List<Verdict> verdicts = new ArrayList<>();
    for (FirstRun first : firstRuns) {
      long start = System.nanoTime();
      Verdict verdict = first.verdict();
      JobPlan plan = verdict.plan();
      firstRuns.stream()
          .skip(verdicts.size() + 1L)
          .map(FirstRun::verdict)
          .filter(RecordGoal::mayRunAgain)
          .findFirst()
          .ifPresent(next -> engine.expect(Variant.of(next.plan()).inAnotherJvm()));
      if (mayRunAgain(verdict) && engine.isSelected(plan)) {
        verdict = repeat(first, engine);
      } else if (mayRunAgain(verdict) || engine.unusableSource(plan).isPresent()) {
        verdict = engine.check(Variant.of(plan).inAnotherJvm());
      }
      verdicts.add(
          engine.accept(verdict.took(first.verdict().time().plusNanos(System.nanoTime() - start))));
    }
    store(verdicts, engine, console);
    return verdicts;
  }

  /**
   * Returns whether a job should run a second time, to check that its output is repeatable before
   * it is recorded. The job must have an output to record. It is not run again if that would repeat
   * a side effect, or would fail on output that is left from the first run.
   */
  private static boolean mayRunAgain(Verdict first) {
    JobPlan plan = first.plan();
    return !first.failed()
        && first.outcome().observed()
        && plan.expect().failure() == null
        && !plan.allowed().contains(Unrepeatable.ID)
        && !plan.output().overridden()
        && first.outcome().outsideChange().isEmpty();
  }

  /**
   * Runs the job a second time and returns that run's verdict, with a failure added if the two
   * outputs differ.
   */
  private static Verdict repeat(FirstRun first, JobEngine engine) throws IOException {
    JobPlan plan = first.verdict().plan();
    Path spare = plan.folder().resolveSibling(".first-run");
    try {
      Folders.delete(spare);
      List<ScannedFile> kept = ScannedFile.copy(first.verdict().output(), spare);
      waitUntil(first.ended().plus(APART));
      Verdict second = engine.check(Variant.of(plan).inAnotherJvm());
      if (second.failed()) {
        return second;
      }
      OutputComparison runs = OutputComparison.ofRuns(plan, kept, second.output());
      Unrepeatable twice =
          new Unrepeatable(plan, engine.classPath(), first.verdict().outcome(), second.outcome());
      return runs.differ()
          ? twice
              .withoutTheSameCause(second, engine.failsOnWarning())
              .with(List.of(twice.inRecording(runs.details())), List.of())
          : second;
    } finally {
      Folders.delete(spare);
    }
  }

  /**
   * Saves each job's output as its {@code expected/} folder. A job and its test cases run the same
   * code, so none of them is saved if one of them has failed.
   */
  private static void store(List<Verdict> verdicts, JobEngine engine, ConsoleReport console)
      throws IOException {
    Map<String, String> failedIn = new HashMap<>();
    verdicts.stream()
        .filter(Verdict::failed)
        .map(Verdict::plan)
        .forEach(plan -> failedIn.putIfAbsent(plan.job(), plan.id()));
    for (JobPlan plan : engine.plans()) {
      engine.plans().stream()
          .filter(
              source ->
                  plan.readsFrom().contains(source.id()) && failedIn.containsKey(source.job()))
          .findFirst()
          .ifPresent(source -> failedIn.putIfAbsent(plan.job(), failedIn.get(source.job())));
    }
    for (Verdict verdict : verdicts) {
      JobPlan plan = verdict.plan();
      String failed = failedIn.get(plan.job());
      console.job(verdict);
      if (!verdict.failed() && engine.isSelected(plan)) {
        console.recorded(
            plan,
            failed == null
                ? Recorder.record(verdict)
                : RecordedChanges.skipped(failed + " failed"));
      }
    }
  }

  private static void waitUntil(Instant time) throws InterruptedIOException {
    try {
      TimeUnit.MILLISECONDS.sleep(Duration.between(Instant.now(), time).toMillis());
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new InterruptedIOException("The build was interrupted");
    }
  }

  @Override
  public Checks checks() {
    return CHECKS;
  }
}
