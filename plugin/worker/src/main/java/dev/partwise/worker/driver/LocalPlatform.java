package dev.partwise.worker.driver;

import dev.partwise.protocol.Clue;
import dev.partwise.protocol.DriverEnd;
import dev.partwise.protocol.Observation;
import dev.partwise.protocol.Outcome;
import dev.partwise.protocol.OutputFile;
import dev.partwise.protocol.Progress;
import dev.partwise.protocol.RunRequest;
import dev.partwise.protocol.SubmittedJob;
import dev.partwise.worker.condition.ClusterConditions;
import dev.partwise.worker.driver.classloading.JobClasses;
import dev.partwise.worker.driver.log.JobLog;
import dev.partwise.worker.driver.log.WorkingFolder;
import dev.partwise.worker.driver.settings.SiteFile;
import dev.partwise.worker.finding.OverrideUnused;
import dev.partwise.worker.finding.TaskHeap;
import dev.partwise.worker.finding.job.LocalJobs;
import dev.partwise.worker.finding.job.WriterStatements;
import dev.partwise.worker.finding.record.RecordChecks;
import dev.partwise.worker.hook.RunContext;
import dev.partwise.worker.hook.jdk.JdkCalls;
import dev.partwise.worker.output.Destinations;
import dev.partwise.worker.output.LocalOutput;
import dev.partwise.worker.profile.Profiler;
import dev.partwise.worker.sandbox.guard.ForeignDelete;
import dev.partwise.worker.sandbox.guard.JdkGuard;
import dev.partwise.worker.sandbox.guard.OwnedPaths;
import dev.partwise.worker.sandbox.guard.Services;
import dev.partwise.worker.sandbox.standin.DefaultFileSystem;
import dev.partwise.worker.sandbox.standin.GivenPaths;
import dev.partwise.worker.sandbox.standin.HdfsFiles;
import dev.partwise.worker.sandbox.standin.JobPaths;
import dev.partwise.worker.sandbox.standin.StandIns;
import dev.partwise.worker.trace.TakenBranches;
import dev.partwise.worker.trace.TraceLog;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.apache.hadoop.fs.FileSystem;
import org.jspecify.annotations.Nullable;

/** Runs jobs in Hadoop's local mode, where the hooks can observe every job, task and file. */
public final class LocalPlatform implements Platform {

  private final RunContext run;
  private final OwnedPaths owned;
  private final Services services;
  private final JdkGuard guard;
  private final LocalJobs jobs;
  private final OverrideUnused overrides;
  private final ClusterConditions conditions;
  private final RecordChecks records;
  private final Profiler profiler;
  private final JobPaths paths;
  private final WriterStatements statements = new WriterStatements();
  private final @Nullable TraceLog trace;

  public LocalPlatform(RunContext run) throws IOException {
    this.run = run;
    this.owned = run.add(new OwnedPaths(run));

    this.trace = TraceLog.begin(run.request());
    this.paths =
        run.add(new JobPaths(run.request(), run.add(new StandIns(run)), LocalJobs::isInAJob));

    run.add(new HdfsFiles(run.observations()));
    run.add(new TakenBranches());
    this.jobs = run.add(new LocalJobs());
    this.overrides = run.add(new OverrideUnused(run.request()));
    this.conditions = run.add(new ClusterConditions(run));
    this.records = run.add(new RecordChecks(run.request()));
    this.profiler = run.add(new Profiler(run.request()));
    this.services = new Services(run.observations());
    this.guard =
        new JdkGuard(
            run.add(
                new ForeignDelete(
                    run, owned, services, new GivenPaths(run.request())::isInAnArgument)),
            this::opened);
    Map<String, String> properties = new LinkedHashMap<>();
    properties.put("hadoop.tmp.dir", run.workerFolder().hadoopTemp().toString());
    if (DefaultFileSystem.of(run.request()) != DefaultFileSystem.LOCAL) {
      properties.put(FileSystem.FS_DEFAULT_NAME_KEY, DefaultFileSystem.of(run.request()).address());
    }
    properties.putAll(run.request().program().properties());
    SiteFile.write(run.workerFolder(), properties);
  }

  @Override
  public Duration overhead() {
    return Duration.ZERO;
  }

  @Override
  public List<JdkCalls.Listener> guards() {
    // The listeners of the simulated cluster conditions come first, because they may
    // redirect a path. The listener that blocks forbidden file access must see the
    // redirected path.
    List<JdkCalls.Listener> listeners = new ArrayList<>(conditions.enter(services::isCalling));
    listeners.addAll(List.of(guard, services, statements));
    if (trace != null) {
      listeners.add(trace.listener(LocalJobs::isInAJob));
    }
    return listeners;
  }

  @Override
  public void look() {
    records.lookAtTasks();
  }

  @Override
  public boolean busy() {
    return jobs.anyRunning();
  }

  @Override
  public Optional<Progress> progress() {
    return jobs.progress();
  }

  @Override
  public void failJobOnExit(int status) {
    LocalJobs.failCurrentOnExit(status);
  }

  @Override
  public Outcome finish(Duration time, DriverEnd end, List<String> printed) throws IOException {
    boolean ended = !(end instanceof DriverEnd.TimedOut);
    records.end();
    List<Observation> profile = profiler.finish(jobs.ids(), jobs.settings());
    Observation loaded =
        new Observation.LoadedClasses(
            JobClasses.takenBy(Thread.currentThread().getContextClassLoader()));

    if (ended) {
      closeFileSystems();
      HdfsFiles.current().closeWriters();
    }
    RunRequest request = run.request();
    boolean ranThrough = end.equals(new DriverEnd.Exited(0)) && !jobs.anyFailed();
    boolean succeeded = ranThrough && !jobs.ids().isEmpty();
    List<Observation> hardCoded = paths.conclude(ranThrough, succeeded);
    if (trace != null) {
      trace.close(StandIns.current().output());
    }
    List<Observation> unused = overrides.find(end, succeeded);
    if (ranThrough) {
      jobs.keepUnfiledRecords(StandIns.current().output());
    }
    List<SubmittedJob> submitted = jobs.describe();
    List<OutputFile> files =
        ended
            ? new LocalOutput(request, jobs.settings(), jobs::writerOf)
                .list(WorkingFolder.show(StandIns.current().output()))
            : List.of();
    Outcome outcome =
        new Outcome(time, end, submitted, run.observations().all(), printed, files, true)
            .with(owned.leftOutside())
            .with(jobs.faultsOfFolders())
            .with(jobs.sentElsewhere())
            .with(statements.failures())
            .with(Destinations.of(submitted, jobs.settings()))
            .with(jobs.librariesUsed())
            .with(List.of(loaded, TakenBranches.current().describe()))
            .with(TaskHeap.of(jobs.settings()))
            .with(profile)
            .with(unused)
            .with(hardCoded)
            .with(conditions.leave());
    if (ended) {
      outcome = outcome.with(records.examine(submitted, jobs.ids(), jobs.settings(), !ranThrough));
      // Close Hadoop's file systems a second time, because decoding and checking the records
      // may have reopened them with this job's settings.
      closeFileSystems();
    }
    return outcome;
  }

  private void opened(Path file) {
    paths.openedLocally(file);
    records.opened(file);
    if (file.toString().contains(".jar!")) {
      run.observations().add(new Clue.OpenedInAJar());
    }
  }

  /**
   * Closes Hadoop's file systems as the JVM's exit would, which also deletes their {@code
   * deleteOnExit} files.
   */
  private static void closeFileSystems() {
    try {
      FileSystem.closeAll();
    } catch (IOException e) {
      JobLog.stackTrace("Cannot close the file systems", e);
    }
  }
}
