package dev.partwise.pipeline;

import dev.partwise.check.Checker;
import dev.partwise.check.Verdict;
import dev.partwise.model.ConfigurationException;
import dev.partwise.model.JobPlan;
import dev.partwise.model.Outcome;
import dev.partwise.model.Transfers;
import dev.partwise.model.Trial;
import dev.partwise.record.Changes;
import dev.partwise.record.Recorder;
import dev.partwise.record.SecondRun;
import dev.partwise.rehearse.RehearsalOptions;
import dev.partwise.rehearse.Rehearser;
import dev.partwise.report.ConsoleReport;
import dev.partwise.report.ReportFolder;
import dev.partwise.trace.TraceQuery;
import dev.partwise.trace.Tracer;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Takes each plan through its run and its checks, then records or rehearses it, and reports. */
public final class Pipeline {

  private final Settings settings;
  private final List<JobPlan> plans;
  private final JobRunner runner;
  private final ConsoleReport console;
  private final Checker checker;

  /** The jobs whose output no other job may read. */
  private final Set<String> unusable = new HashSet<>();

  /** Takes the plans in an order in which each finds its input. */
  public Pipeline(Settings settings, List<JobPlan> plans, JobRunner runner, ConsoleReport console) {
    this.settings = settings;
    this.plans = plans;
    this.runner = runner;
    this.console = console;
    this.checker = new Checker(settings.purpose(), settings.failOnWarning());
  }

  /** Returns the ids of the jobs that failed. */
  public List<String> run(ReportFolder reports) throws IOException {
    reports.begin();
    if (settings.trace() != null) {
      trace(settings.trace(), reports);
      // The path is of most use when the job or a check fails.
      return List.of();
    }
    List<Verdict> verdicts = recording() ? recordAll() : checkAll();
    runner.finish();
    reports.add(verdicts);
    console.summary(verdicts);
    return verdicts.stream().filter(Verdict::failed).map(verdict -> verdict.plan().id()).toList();
  }

  /** Runs the jobs that have no verdict yet, adds theirs, and reports on all. */
  public void complete(Map<String, Verdict> verdicts, ReportFolder reports) throws IOException {
    reports.begin();
    verdicts.values().forEach(this::noteIfUnusable);
    List<Verdict> all = new ArrayList<>();
    for (JobPlan plan : plans) {
      Verdict verdict = verdicts.get(plan.id());
      if (verdict == null) {
        verdict = runAndCheck(plan);
        console.job(verdict);
        verdicts.put(plan.id(), verdict);
      }
      all.add(verdict);
    }
    reports.add(all);
    console.summary(all);
  }

  private void trace(TraceQuery query, ReportFolder reports) throws IOException {
    List<String> ids =
        plans.stream().map(JobPlan::id).filter(settings.overrides().selection()::selects).toList();
    List<String> chosen =
        ids.stream()
            .filter(id -> !id.contains("/") || !ids.contains(id.substring(0, id.indexOf('/'))))
            .toList();
    if (chosen.size() != 1) {
      throw new ConfigurationException(
          "hadoop:trace follows one job. Choose it with -Dhadoop.job: "
              + String.join(", ", chosen)
              + ".");
    }
    // Those that it reads from come before it, and its cases after it.
    for (JobPlan plan : plans) {
      if (!plan.id().equals(chosen.get(0))) {
        runAndCheck(plan);
        continue;
      }
      Optional<String> source = unusableSource(plan);
      if (source.isPresent()) {
        throw new IOException(
            "Cannot trace " + plan.id() + ": it reads " + source.get() + ", which failed.");
      }
      Verdict verdict = checker.check(plan, runOnce(plan, Trial.TRACED));
      runner.finish();
      if (!verdict.findings().isEmpty()) {
        console.job(verdict);
      }
      List<String> lines = Tracer.trace(plan, query);
      lines.forEach(console::line);
      reports.add(List.of(verdict.traced(lines)));
      return;
    }
  }

  private List<Verdict> checkAll() throws IOException {
    List<Verdict> verdicts = new ArrayList<>();
    for (JobPlan plan : plans) {
      Verdict verdict =
          settings.rehearsal() == null ? runAndCheck(plan) : rehearse(plan, settings.rehearsal());
      console.job(verdict);
      verdicts.add(verdict);
    }
    return verdicts;
  }

  private Verdict rehearse(JobPlan plan, RehearsalOptions options) throws IOException {
    // Asked for first, so that its JVM starts during the plain run.
    Optional<Rehearser.Runner> beside = runner.beside(plan, transfers(plan));
    return new Rehearser(options, settings.failOnWarning())
        .rehearse(runAndCheck(plan), isSelected(plan), this::runOnce, beside.orElse(null));
  }

  /** Runs all jobs, then all again, so that a job's second run reads its sources' second output. */
  private List<Verdict> recordAll() throws IOException {
    List<SecondRun> repeats = new ArrayList<>();
    for (JobPlan plan : plans) {
      repeats.add(new SecondRun(runAndCheck(plan)));
    }
    List<Verdict> verdicts = new ArrayList<>();
    for (SecondRun repeat : repeats) {
      JobPlan plan = repeat.first().plan();
      Verdict verdict = repeat.first();
      if (repeat.isDue() && isSelected(plan)) {
        verdict = repeat.compare(this::runAndCheck);
      } else if (repeat.isDue() || unusableSource(plan).isPresent()) {
        verdict = runAndCheck(plan);
      }
      noteIfUnusable(verdict);
      verdicts.add(verdict);
    }
    store(verdicts);
    return verdicts;
  }

  /** A job and its cases are one piece of code, so all of them are recorded or none. */
  private void store(List<Verdict> verdicts) throws IOException {
    Map<String, String> failedIn = new HashMap<>();
    verdicts.stream()
        .filter(Verdict::failed)
        .map(Verdict::plan)
        .forEach(plan -> failedIn.putIfAbsent(jobOf(plan.id()), plan.id()));
    for (JobPlan plan : plans) {
      plan.readsFrom().stream()
          .map(Pipeline::jobOf)
          .filter(failedIn::containsKey)
          .findFirst()
          .ifPresent(source -> failedIn.putIfAbsent(jobOf(plan.id()), failedIn.get(source)));
    }
    for (Verdict verdict : verdicts) {
      JobPlan plan = verdict.plan();
      String failed = failedIn.get(jobOf(plan.id()));
      console.job(verdict);
      if (!verdict.failed() && isSelected(plan)) {
        console.recorded(
            plan, failed == null ? Recorder.record(verdict) : Changes.skipped(failed + " failed"));
      }
    }
  }

  /** Any other job only runs to be read from. */
  private boolean isSelected(JobPlan plan) {
    return settings.overrides().selection().selects(plan.id());
  }

  private static String jobOf(String id) {
    return id.replaceFirst("/.*", "");
  }

  private Verdict runAndCheck(JobPlan plan) throws IOException {
    Optional<String> source = unusableSource(plan);
    Verdict verdict =
        checker.check(
            plan,
            source.isPresent() ? runner.skip(plan, source.get()) : runOnce(plan, Trial.PLAIN));
    noteIfUnusable(verdict);
    return verdict;
  }

  /** A wrong output is still worth checking the next job on, but not recording it from. */
  private void noteIfUnusable(Verdict verdict) {
    if (verdict.failed() && (recording() || !verdict.outcome().ranThrough())) {
      unusable.add(verdict.plan().id());
    }
  }

  private Outcome runOnce(JobPlan plan, Trial trial) throws IOException {
    return runner.run(plan, trial, transfers(plan));
  }

  private Transfers transfers(JobPlan plan) throws IOException {
    return Transfers.of(plan, plans, checker.needsContent(plan));
  }

  private Optional<String> unusableSource(JobPlan plan) {
    return plan.readsFrom().stream().filter(unusable::contains).findFirst();
  }

  private boolean recording() {
    return settings.purpose() == Checker.Purpose.RECORD;
  }
}
