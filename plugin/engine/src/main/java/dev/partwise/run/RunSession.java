package dev.partwise.run;

import static java.util.Objects.requireNonNullElse;

import dev.partwise.job.ClassPath;
import dev.partwise.job.JobPlan;
import dev.partwise.job.Variant;
import dev.partwise.job.WorkerSetup;
import dev.partwise.protocol.DriverEnd;
import dev.partwise.protocol.Mode;
import dev.partwise.protocol.Observation;
import dev.partwise.protocol.Outcome;
import dev.partwise.protocol.RunFiles;
import dev.partwise.protocol.RunRequest;
import dev.partwise.protocol.Transfers;
import dev.partwise.protocol.files.Folders;
import java.io.Closeable;
import java.io.File;
import java.io.IOException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/**
 * A build's hold on a project's runs: the lock, the working folders, the mini cluster and the JVMs.
 */
public final class RunSession implements Closeable {
  private static final String WORKING_FOLDER = ".running";
  private static final int SIDE_LANES = 2;

  private final WorkerSetup setup;
  private final RunsLock lock;
  private final JvmPool jvms;
  private final SideRuns sideRuns = new SideRuns();
  private final Map<ClassPath, JvmChooser> choosers = new ConcurrentHashMap<>();
  private @Nullable MiniCluster miniCluster;
  private @Nullable Variant announced;

  /** The run that follows the present job, for which a JVM is kept ready during its reruns too. */
  private @Nullable Variant expected;

  private volatile @Nullable List<String> loadedClasses;
  private volatile boolean recompiled;

  /** Waits, after calling {@code onWait}, while another build runs the same project's jobs. */
  public RunSession(WorkerSetup setup, Runnable onWait) throws IOException {
    this.setup = setup;
    this.lock = new RunsLock(setup.runsFolder().resolve(".lock"), onWait);
    lock.acquire();
    WorkerFolderRegistry workerFolders =
        new WorkerFolderRegistry(setup.runsFolder().resolve(".workerFolder"));
    workerFolders.removeLeftovers();
    // A build that was killed leaves its files behind.
    deleteWorkingFolders();
    this.jvms = new JvmPool(setup, workerFolders);
  }

  /** Returns the outcome of a job whose input is not there, and removes its last run. */
  public Outcome skip(JobPlan plan, String failedJob) throws IOException {
    RunFolder.reset(plan.folder());
    return Outcome.without(Duration.ZERO, new DriverEnd.NotRun(failedJob));
  }

  /** Runs a driver while no other runs, with the result that it would have in a new JVM. */
  public Outcome run(Variant variant, Transfers transfers, ProgressListener listener)
      throws IOException {
    if (miniCluster == null && setup.mode() == Mode.MINICLUSTER) {
      miniCluster = MiniCluster.start(setup);
    }
    sideRuns.halt();
    expected = announced;
    announced = null;
    return run(
        0,
        variant,
        transfers,
        miniCluster == null ? listener : miniCluster.guarding(listener),
        false);
  }

  /** Runs a job again in the quickest way, whose outcome may be {@link Observation.Provisional}. */
  public Outcome rerun(Variant variant, Transfers transfers, ProgressListener listener)
      throws IOException {
    Optional<Outcome> early = sideRuns.take(variant);
    return early.isPresent() ? early.get() : run(0, variant, transfers, listener, true);
  }

  /**
   * Starts a {@link #rerun} that needs another JVM than the plain run's, if {@code forkCount}
   * allows that.
   */
  public void startRerun(Variant variant, Transfers transfers, ProgressListener listener) {
    int lane = variant.classPath() == null ? 1 : SIDE_LANES;
    if (lane <= setup.furtherJvms()) {
      sideRuns.start(lane, variant, () -> run(lane, variant, transfers, listener, true));
    }
  }

  /** Forgets the reruns that were started and not asked for, once none is running any more. */
  public void dropReruns() throws IOException {
    sideRuns.drop();
  }

  /** Has a JVM started for this run while the next one is under way. */
  public void expect(Variant later) {
    announced = later;
  }

  /** Starts a JVM for this run now, unless one is waiting. */
  public void startJvmFor(Variant later) throws IOException {
    jvms.startFor(choose(later, 0));
  }

  /** Starts the JVM that most jobs need, before it is known which job comes first. */
  public void startUsualJvm() throws IOException {
    jvms.startFor(new JvmChoice(JvmOptions.usual(setup.classPath(), workingFolder(0)), "", null));
  }

  /** Whether the last job may have loaded a class from this folder. */
  public boolean mayHaveLoadedFrom(Path classes) {
    List<String> names = loadedClasses;
    return names == null
        || names.stream()
            .anyMatch(
                name -> new File(classes.toFile(), name.replace('.', '/') + ".class").exists());
  }

  /** Is called when the project has been compiled again, as it may be from then on. */
  public void forgetClasses() {
    recompiled = true;
    choosers.values().forEach(JvmChooser::forget);
    jvms.dismissIf(WorkerProcess::keepsProjectClasses);
  }

  /** Lets other builds run the project's jobs, while the JVMs stay. */
  public void pause() throws IOException {
    lock.close();
    jvms.settle();
  }

  /** Returns false if another build has run or cleaned since, and only closing is left. */
  public boolean resume() throws IOException {
    return lock.acquire();
  }

  /** Lets the workers end while the caller does other work. A further job gets a new one. */
  public void dismiss() {
    jvms.dismissIf(worker -> true);
  }

  @Override
  public void close() throws IOException {
    MiniCluster cluster = miniCluster;
    try (lock;
        cluster) {
      lock.acquire();
      try (jvms;
          sideRuns) {
        for (JvmChooser chooser : choosers.values()) {
          chooser.close();
        }
      }
      deleteWorkingFolders();
    }
  }

  /**
   * Runs a driver in the working folder of a lane, and moves what it leaves to its plan's folder.
   */
  private Outcome run(
      int lane, Variant variant, Transfers transfers, ProgressListener listener, boolean isRerun)
      throws IOException {
    JobPlan plan = variant.plan();
    JvmChoice choice = choose(variant, lane);
    RunFolder.reset(plan.folder());
    Files.writeString(
        plan.log(),
        choice.isShared()
            ? ""
            : "This job has a JVM of its own, because " + choice.obstacle() + ".\n");
    WorkerProcess worker = jvms.take(choice, isRerun);
    boolean provisional =
        isRerun
            && (lane > 0
                || sideRuns.any()
                || worker.belongsTo(plan.id())
                || jvms.hasOneOf(plan.id()));
    loadedClasses = null;
    try {
      if (plan.input() instanceof JobPlan.Input.Sample sample) {
        Folders.copy(sample.folder(), workingFolder(lane).resolve(RunFiles.INPUT));
      }
      RunRequest request =
          RequestWriter.of(
              setup.on(choice.options().classPath()),
              variant,
              transfers,
              recompiled,
              choice.isShared());
      worker.send(choice, request);
      if (lane == 0) {
        startExpected(choice);
      }
      Outcome outcome = worker.await(request, listener);
      collect(worker, choice, plan, isRerun);
      return provisional ? outcome.with(List.of(new Observation.Provisional())) : outcome;
    } catch (IOException | RuntimeException e) {
      // The driver may still be running.
      worker.stop();
      Folders.empty(workingFolder(lane));
      throw e;
    }
  }

  private void startExpected(JvmChoice running) throws IOException {
    JvmChoice later = expected == null || setup.furtherJvms() == 0 ? null : choose(expected, 0);

    if (later != null
        && !(later.isShared() && running.isShared() && later.options().equals(running.options()))) {
      jvms.startFor(later);
    }
  }

  /**
   * Moves a run's files once nothing can write to them any more, and decides what becomes of its
   * JVM.
   */
  private void collect(WorkerProcess worker, JvmChoice choice, JobPlan plan, boolean isRerun)
      throws IOException {
    Path folder = choice.options().workingFolder();
    ClassPath classPath = choice.options().classPath();
    boolean isIdle =
        worker.isReusable()
            && (!choice.isShared() || chooser(classPath).confirms(plan, worker.loadedClasses()));
    if (!isIdle) {
      worker.stop();
    } else if (!choice.isShared()) {
      worker.killStrays();
    }
    try {
      RunFolder.collect(folder, plan.folder());
    } catch (FileSystemException e) {
      // Windows does not move a folder in which the job has left a file open.
      worker.stop();
      RunFolder.collect(folder, plan.folder());
    }
    if (worker.isReusable() && choice.isShared()) {
      loadedClasses = worker.loadedClasses();
    }
    // What a plain run leaves in the JDK could hide a fault from a rerun. A packaged job may put
    // its jar on the JVM's class path for good.
    if (worker.isReusable()
        && (choice.isShared()
            || (isRerun && setup.reuseForks() && classPath.shipped().isEmpty()))) {
      jvms.keep(worker);
    } else if (worker.isReusable()) {
      jvms.dismiss(worker);
    }
  }

  private JvmChoice choose(Variant variant, int lane) throws IOException {
    return chooser(requireNonNullElse(variant.classPath(), setup.classPath()))
        .choose(variant, workingFolder(lane));
  }

  private JvmChooser chooser(ClassPath classPath) {
    return choosers.computeIfAbsent(classPath, each -> new JvmChooser(setup.on(each)));
  }

  /** A JVM cannot change its working folder, so the runs of one lane all have the same. */
  private Path workingFolder(int lane) {
    return setup.runsFolder().resolve(lane == 0 ? WORKING_FOLDER : WORKING_FOLDER + "-" + lane);
  }

  private void deleteWorkingFolders() throws IOException {
    for (int lane = 0; lane <= SIDE_LANES; lane++) {
      Folders.delete(workingFolder(lane));
    }
  }
}
