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

/** Stores each job's output as its {@code expected/}, once a second run has given the same. */
public final class RecordGoal implements Goal {
  public static final Checks CHECKS =
      Checks.of(RequireRecordsInOutput.beforeRecording(), new KeepExpectedRecords()).forRecording();

  /** Times are often written to the second, and two quick runs would agree on one. */
  private static final Duration APART = Duration.ofSeconds(1);

  private record FirstRun(Verdict verdict, Instant ended) {}

  /** Runs all jobs, then all again, so that a job's second run reads its sources' second output. */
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
          .ifPresent(next -> engine.expect(Variant.of(next.plan())));
      if (mayRunAgain(verdict) && engine.isSelected(plan)) {
        verdict = repeat(first, engine);
      } else if (mayRunAgain(verdict) || engine.unusableSource(plan).isPresent()) {
        verdict = engine.check(Variant.of(plan));
      }
      verdicts.add(
          engine.accept(verdict.took(first.verdict().time().plusNanos(System.nanoTime() - start))));
    }
    store(verdicts, engine, console);
    return verdicts;
  }

  /**
   * Whether there is an output to record, and another run would neither harm nor meet the first.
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

  /** Returns the verdict on the second run, which takes the first one's place. */
  private static Verdict repeat(FirstRun first, JobEngine engine) throws IOException {
    JobPlan plan = first.verdict().plan();
    Path spare = plan.folder().resolveSibling(".first-run");
    try {
      Folders.delete(spare);
      List<ScannedFile> kept = ScannedFile.copy(first.verdict().output(), spare);
      waitUntil(first.ended().plus(APART));
      Verdict second = engine.check(Variant.of(plan));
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

  /** A job and its cases are one piece of code, so all of them are recorded or none. */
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
