package dev.partwise.worker.driver;

import dev.partwise.model.Clue;
import dev.partwise.model.DriverEnd;
import dev.partwise.model.Observation;
import dev.partwise.model.Outcome;
import dev.partwise.model.OutputFile;
import dev.partwise.model.Progress;
import dev.partwise.model.SubmittedJob;
import dev.partwise.protocol.RunRequest;
import dev.partwise.worker.classloading.JobClasses;
import dev.partwise.worker.hooks.RunContext;
import dev.partwise.worker.hooks.guard.JdkGuard;
import dev.partwise.worker.hooks.guard.OwnedPaths;
import dev.partwise.worker.hooks.observe.OverrideObserver;
import dev.partwise.worker.hooks.observe.SubmittedJobs;
import dev.partwise.worker.hooks.observe.WriterStatements;
import dev.partwise.worker.hooks.records.RunRecords;
import dev.partwise.worker.hooks.rehearse.Rehearsal;
import dev.partwise.worker.hooks.standin.DefaultFileSystem;
import dev.partwise.worker.hooks.standin.GivenPaths;
import dev.partwise.worker.hooks.standin.HdfsFiles;
import dev.partwise.worker.hooks.standin.JobPaths;
import dev.partwise.worker.hooks.standin.StandIns;
import dev.partwise.worker.hooks.trace.TakenBranches;
import dev.partwise.worker.hooks.trace.TraceLog;
import dev.partwise.worker.jdk.JdkCalls;
import dev.partwise.worker.log.JobLog;
import dev.partwise.worker.log.WorkingFolder;
import dev.partwise.worker.output.Destinations;
import dev.partwise.worker.output.LocalOutput;
import dev.partwise.worker.settings.MemorySettings;
import dev.partwise.worker.settings.SiteFile;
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

/** Hadoop's local mode, in which the hooks see every job, task and file. */
public final class LocalPlatform implements Platform {

  private final RunContext run;
  private final OwnedPaths owned;
  private final JdkGuard guard;
  private final SubmittedJobs jobs;
  private final OverrideObserver overrides;
  private final Rehearsal rehearsal;
  private final RunRecords records;
  private final JobPaths paths;
  private final WriterStatements statements = new WriterStatements();
  private final @Nullable TraceLog trace;

  public LocalPlatform(RunContext run) throws IOException {
    this.run = run;
    this.owned = run.add(new OwnedPaths(run));

    this.trace = TraceLog.begin(run.request());
    this.paths =
        run.add(new JobPaths(run.request(), run.add(new StandIns(run)), SubmittedJobs::isInAJob));

    run.add(new HdfsFiles(run.observations()));
    run.add(new TakenBranches());
    this.jobs = run.add(new SubmittedJobs());
    this.overrides = run.add(new OverrideObserver(run.request()));
    this.rehearsal = run.add(new Rehearsal(run));
    this.records = run.add(new RunRecords(run.request()));
    this.guard =
        new JdkGuard(
            owned,
            run.request(),
            run.observations(),
            this::opened,
            new GivenPaths(run.request())::isInAnArgument);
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
    // The guard judges the file that a call really reaches.
    List<JdkCalls.Listener> listeners =
        new ArrayList<>(rehearsal.enter(run, guard::isServiceCalling));
    listeners.add(guard);
    listeners.add(statements);
    if (trace != null) {
      listeners.add(trace.listener(SubmittedJobs::isInAJob));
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
    SubmittedJobs.failCurrentOnExit(status);
  }

  @Override
  public Outcome finish(Duration time, DriverEnd end, List<String> printed) throws IOException {
    boolean ended = !(end instanceof DriverEnd.TimedOut);
    records.end();
    Observation loaded =
        new Observation.LoadedClasses(
            JobClasses.takenBy(Thread.currentThread().getContextClassLoader()));

    if (ended) {
      closeFileSystems();
      HdfsFiles.current().closeWriters();
    }
    RunRequest request = run.request();
    boolean ranThrough = end.equals(new DriverEnd.Exited(0)) && !jobs.anyFailed();
    List<Observation> hardCoded = paths.conclude(ranThrough);
    if (trace != null) {
      trace.close(StandIns.current().output());
    }
    List<Observation> unused = overrides.unused();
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
            .with(jobs.sentElsewhere())
            .with(statements.failures())
            .with(Destinations.of(submitted, jobs.settings()))
            .with(jobs.librariesUsed())
            .with(List.of(loaded, TakenBranches.current().describe()))
            .with(MemorySettings.of(jobs.settings()))
            .with(unused)
            .with(hardCoded)
            .with(rehearsal.effects());
    if (ended) {
      outcome = outcome.with(records.examine(submitted, jobs.ids(), jobs.settings(), !ranThrough));
      // Decoding and probing may have opened some again, with this job's settings.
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

  /** Does what the end of a JVM would, such as carrying out {@code deleteOnExit}. */
  private static void closeFileSystems() {
    try {
      FileSystem.closeAll();
    } catch (IOException e) {
      JobLog.stackTrace("Cannot close the file systems", e);
    }
  }
}
