package dev.partwise.goal.watch;

import dev.partwise.check.Verdict;
import dev.partwise.goal.CheckGoal;
import dev.partwise.goal.ForkedJobRunner;
import dev.partwise.goal.JobEngine;
import dev.partwise.goal.JobRunner;
import dev.partwise.goal.Settings;
import dev.partwise.job.ClassPath;
import dev.partwise.job.JobPlan;
import dev.partwise.job.Libraries;
import dev.partwise.job.Variant;
import dev.partwise.job.WorkerSetup;
import dev.partwise.protocol.Finding;
import dev.partwise.protocol.Outcome;
import dev.partwise.protocol.Transfers;
import dev.partwise.report.ConsoleReport;
import dev.partwise.report.ReportFolder;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The jobs of one module under {@code hadoop:watch}, with their latest results and the JVMs that
 * are kept running for them.
 */
final class WatchedJobs implements Closeable {
  private final WatchedModule module;
  private final ConsoleReport console;
  private final Map<String, Verdict> verdicts = new HashMap<>();
  private final Set<String> failed = new HashSet<>();
  private final Set<String> failingWarnings = new TreeSet<>();
  private final Map<JobPlan, List<Path>> places = new HashMap<>();
  private List<JobPlan> plans = List.of();
  private @Nullable WorkerSetup setup;
  private @Nullable ForkedJobRunner runner;
  private boolean needsNewWorkers;
  private boolean usesTestClasses;

  WatchedJobs(WatchedModule module, ConsoleReport console) {
    this.module = module;
    this.console = console;
  }

  /**
   * Marks all jobs as needing to run again.
   *
   * @param readOnce whether the changed file is one that a JVM reads only once, such as {@code
   *     core-site.xml}, so that new worker JVMs are needed
   */
  void outdateAll(boolean readOnce) {
    verdicts.clear();
    needsNewWorkers |= readOnce;
  }

  void outdateReadersOf(Path file) {
    places.forEach(
        (plan, read) -> {
          if (DueJobs.reads(plan, read, module.layout(), file)) {
            verdicts.remove(plan.id());
          }
        });
  }

  boolean isLibrary(Path file) {
    return setup != null && setup.classPath().perJob().contains(file);
  }

  boolean usesTestClasses() {
    return usesTestClasses;
  }

  /**
   * Returns the ids of the jobs whose latest run failed or is out of date. The list also has the
   * ids of any warnings about the module that fail the build.
   */
  List<String> notPassed() {
    return Stream.concat(
            plans.stream()
                .map(JobPlan::id)
                .filter(id -> failed.contains(id) || !verdicts.containsKey(id)),
            failingWarnings.stream().map(id -> "[" + id + "]"))
        .toList();
  }

  /**
   * Runs each job that has no up-to-date result, and returns whether any job ran. The jobs are
   * looked up again first, because test inputs may have been added or removed.
   */
  boolean update(Saves saves, Requests requests, Compilation compilation) throws IOException {
    Settings settings = module.settings();
    int before = plans.size();
    plan(settings, saves);
    // Stop if every job has an up-to-date result. But go on if the number of jobs has
    // changed, as when a test case was deleted, because the summary must then be updated.
    if (plans.isEmpty() || (verdicts.size() == plans.size() && plans.size() == before)) {
      return false;
    }
    ForkedJobRunner workers = resume(settings, saves);
    try {
      List<JobPlan> ordered = DueJobs.failedFirst(plans, failed);
      JobPlan firstDue =
          ordered.stream()
              .filter(plan -> !verdicts.containsKey(plan.id()))
              .findFirst()
              .orElse(ordered.get(0));
      List<String> standing =
          ordered.stream().map(JobPlan::id).filter(verdicts::containsKey).toList();
      if (!standing.isEmpty()) {
        console.line("Not affected, and not run again: " + String.join(", ", standing));
      }
      new CheckGoal(verdicts)
          .execute(
              new JobEngine(
                  settings.overrides(),
                  settings.failOnWarning(),
                  CheckGoal.CHECKS,
                  ordered,
                  new Abortable(workers, requests, compilation)),
              console,
              new ReportFolder(
                  module.layout().reports(),
                  "watch",
                  new ArrayList<>(),
                  module.secrets(),
                  module.origin()));
      // Start a JVM for the next run now, so that the user does not wait for one after the
      // next save. This matters for a job that needs a new JVM for each run.
      workers.workers().startJvmFor(Variant.of(firstDue));
      return true;
    } finally {
      verdicts.forEach((id, verdict) -> failed.remove(id));
      verdicts.values().stream()
          .filter(Verdict::failed)
          .forEach(verdict -> failed.add(verdict.plan().id()));
      workers.workers().pause();
    }
  }

  @Override
  public void close() throws IOException {
    ForkedJobRunner closing = runner;
    runner = null;
    if (closing != null) {
      closing.close();
    }
  }

  private void plan(Settings settings, Saves saves) throws IOException {
    plans = module.plan(settings);
    failingWarnings.clear();
    for (Finding warning : module.warnings(settings, plans)) {
      console.finding(warning);
      if (settings.failOnWarning()) {
        failingWarnings.add(warning.id());
      }
    }
    places.clear();
    Set<String> due = new HashSet<>();
    for (JobPlan plan : plans) {
      List<Path> read = DueJobs.placesOf(plan, module.layout());
      places.put(plan, read);
      saves.addData(read);
      if (!verdicts.containsKey(plan.id())) {
        due.add(plan.id());
      }
    }
    verdicts.keySet().retainAll(plans.stream().map(JobPlan::id).toList());
    verdicts.keySet().removeAll(DueJobs.withReaders(due, plans));
  }

  private ForkedJobRunner resume(Settings settings, Saves saves) throws IOException {
    WorkerSetup now = module.setup(settings);
    if (runner != null && !runner.workers().resume()) {
      // Another build has replaced or deleted the jobs' outputs, so all jobs must run again.
      outdateAll(true);
    }
    if (needsNewWorkers || !now.equals(setup)) {
      close();
    }
    needsNewWorkers = false;
    setup = now;
    saves.add(now.classPath().perJob().stream().filter(Files::isRegularFile).toList());
    if (runner == null) {
      runner = module.start(now, settings, console);
    }
    runner.workers().forgetClasses();
    return runner;
  }

  /** A runner that aborts as soon as a file changes, because the result would be out of date. */
  private final class Abortable implements JobRunner {
    private final ForkedJobRunner workers;
    private final Requests requests;
    private final Compilation compilation;

    Abortable(ForkedJobRunner workers, Requests requests, Compilation compilation) {
      this.workers = workers;
      this.requests = requests;
      this.compilation = compilation;
    }

    @Override
    public Outcome run(Variant variant, Transfers transfers) throws IOException {
      requests.checkNone();
      Outcome outcome =
          workers.run(variant, transfers, (elapsed, progress) -> requests.checkNone());
      requests.checkNone();
      if (workers.workers().mayHaveLoadedFrom(module.folders().testClasses())) {
        usesTestClasses = true;
        if (compilation.testsAreStale()) {
          throw new Superseded();
        }
      }
      return outcome;
    }

    @Override
    public void expect(Variant later) {
      workers.expect(later);
    }

    @Override
    public Outcome skip(JobPlan plan, String failedJob) throws IOException {
      return workers.skip(plan, failedJob);
    }

    @Override
    public ClassPath classPath() {
      return workers.classPath();
    }

    @Override
    public Libraries libraries() {
      return workers.libraries();
    }
  }
}
