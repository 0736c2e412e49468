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
 * The resources that a build holds while it runs a project's jobs: the lock, the working folders,
 * the mini cluster and the worker JVMs.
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

  /**
   * The run that will follow the current job, or null if none is known. A JVM is kept ready for
   * that run, even while the current job is being rerun.
   */
  private @Nullable Variant expected;

  /** The kind of JVM that a rerun of the next job will probably need, or null if none is known. */
  private @Nullable JvmChoice likelyRerun;

  private volatile @Nullable List<String> loadedClasses;
  private volatile boolean recompiled;

  /**
   * Opens a session. If another build is running the same project's jobs, this calls {@code onWait}
   * and waits for that build.
   */
  public RunSession(WorkerSetup setup, Runnable onWait) throws IOException {
    this.setup = setup;
    this.lock = new RunsLock(setup.runsFolder().resolve(".lock"), onWait);
    lock.acquire();
    WorkerFolderRegistry workerFolders =
        new WorkerFolderRegistry(setup.runsFolder().resolve(".workerFolder"));
    workerFolders.removeLeftovers();
    // Delete any files that a killed build left behind.
    deleteWorkingFolders();
    this.jvms = new JvmPool(setup, workerFolders);
  }

  /**
   * Skips a job whose input was to come from a failed job. Deletes the files of its previous run,
   * and returns a "not run" outcome.
   */
  public Outcome skip(JobPlan plan, String failedJob) throws IOException {
    RunFolder.reset(plan.folder());
    return Outcome.without(Duration.ZERO, new DriverEnd.NotRun(failedJob));
  }

  /**
   * Runs a driver while no other driver is running. The JVM may be a reused one, but the outcome is
   * the same as in a new JVM.
   */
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

  /**
   * Runs a job again in the fastest way available. The run may reuse a JVM, or execute in parallel
   * with another run. In both cases the outcome is marked {@link Observation.Provisional}: any
   * problem that it shows must be confirmed in a new JVM.
   */
  public Outcome rerun(Variant variant, Transfers transfers, ProgressListener listener)
      throws IOException {
    Optional<Outcome> early = sideRuns.take(variant);
    return early.isPresent() ? early.get() : run(0, variant, transfers, listener, true);
  }

  /**
   * Starts a {@link #rerun} in the background in a separate JVM, if {@code forkCount} allows
   * another JVM.
   */
  public void startRerun(Variant variant, Transfers transfers, ProgressListener listener) {
    int lane = variant.classPath() == null ? 1 : SIDE_LANES;
    if (lane <= setup.furtherJvms()) {
      sideRuns.start(lane, variant, () -> run(lane, variant, transfers, listener, true));
    }
  }

  /**
   * Waits for the background reruns that are in progress. Then discards every rerun outcome that
   * has not been fetched.
   */
  public void dropReruns() throws IOException {
    sideRuns.drop();
  }

  /**
   * Announces which run will follow the one that is about to start, so that a JVM for the later run
   * can be started early.
   */
  public void expect(Variant later) {
    announced = later;
  }

  /**
   * Announces a rerun of the next job, so that its JVM can be started during that job's first run.
   */
  public void expectRerun(Variant later) throws IOException {
    likelyRerun = choose(later, 0, true);
  }

  /** Starts a JVM for a later run now, unless a suitable JVM is already idle. */
  public void startJvmFor(Variant later) throws IOException {
    jvms.startFor(choose(later, 0, false));
  }

  /** Starts the kind of JVM that most jobs need, before it is known which job runs first. */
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

  /**
   * Discards the cached bytecode analysis and every JVM that holds old project classes. Call this
   * after the project was recompiled. Later runs tell their worker that the classes may change
   * again.
   */
  public void forgetClasses() {
    recompiled = true;
    choosers.values().forEach(JvmChooser::forget);
    jvms.dismissIf(WorkerProcess::keepsProjectClasses);
  }

  /**
   * Releases the lock so that other builds can run the project's jobs. The worker JVMs keep
   * running.
   */
  public void pause() throws IOException {
    lock.close();
    jvms.settle();
  }

  /**
   * Takes the lock again after {@link #pause}. Returns false if another build has run or cleaned
   * the project meanwhile; the session must then be closed.
   */
  public boolean resume() throws IOException {
    return lock.acquire();
  }

  /** Tells the idle workers to exit, without waiting for them. A later job gets a new worker. */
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
   * Runs a driver, and then moves the files that it wrote to the folder where the job's results are
   * kept.
   *
   * @param lane which working folder to use: 0 for the main run, or a higher number for a
   *     background rerun
   */
  private Outcome run(
      int lane, Variant variant, Transfers transfers, ProgressListener listener, boolean isRerun)
      throws IOException {
    JobPlan plan = variant.plan();
    JvmChoice choice = choose(variant, lane, isRerun);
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
                || (choice.isShared() && choice.options().classPath().isPackaged())
                || worker.belongsTo(plan.id())
                || jvms.hasOneOf(plan.id()));
    loadedClasses = null;
    try {
      if (plan.input() instanceof JobPlan.Input.Sample sample) {
        Folders.copy(sample.folder(), workingFolder(lane).resolve(RunFiles.INPUT));
      }
      RunRequest request = RequestWriter.of(setup, choice, variant, transfers, recompiled);
      worker.send(choice, request);
      if (lane == 0) {
        startNext(choice, isRerun);
      }
      Outcome outcome = worker.await(request, listener);
      collect(worker, choice, plan, isRerun);
      return provisional ? outcome.with(List.of(new Observation.Provisional())) : outcome;
    } catch (IOException | RuntimeException e) {
      // Stop the worker before emptying its folder, because the driver may still be running.
      worker.stop();
      Folders.empty(workingFolder(lane));
      throw e;
    }
  }

  /** Starts the JVM that will probably be needed after the run that has just begun. */
  private void startNext(JvmChoice running, boolean isRerun) throws IOException {
    if (likelyRerun != null && !isRerun) {
      jvms.startFor(likelyRerun);
      likelyRerun = null;
      return;
    }
    if (likelyRerun == null && isRerun && !running.isShared()) {
      // The next job probably needs the same kind of JVM, for example to run from its jar.
      likelyRerun = running;
    }
    JvmChoice later =
        expected == null || setup.furtherJvms() == 0 ? null : choose(expected, 0, false);

    if (later != null
        && !(later.isShared() && running.isShared() && later.options().equals(running.options()))) {
      jvms.startFor(later);
    }
  }

  /**
   * Moves a driver's files from the working folder to the job's folder, after making sure that no
   * process still writes to them. Then keeps the JVM for reuse, or ends it.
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
      // Windows cannot move a folder in which the job left a file open, so stop the JVM and retry.
      worker.stop();
      RunFolder.collect(folder, plan.folder());
    }
    if (worker.isReusable() && choice.isShared()) {
      loadedClasses = worker.loadedClasses();
    }
    // Decide whether to keep the JVM. A JVM that is dedicated to one job is kept only after
    // a rerun. After the job's initial run, leftover JDK state could hide a bug from the
    // reruns. Such a JVM is also not kept after a run from the job's jar, which may have
    // been added to the JVM's class path permanently.
    if (worker.isReusable()
        && (choice.isShared() || (isRerun && setup.reuseForks() && !classPath.isPackaged()))) {
      jvms.keep(worker);
    } else if (worker.isReusable()) {
      jvms.dismiss(worker);
    }
  }

  private JvmChoice choose(Variant variant, int lane, boolean isRerun) throws IOException {
    return chooser(requireNonNullElse(variant.classPath(), setup.classPath()))
        .choose(variant, workingFolder(lane), isRerun);
  }

  private JvmChooser chooser(ClassPath classPath) {
    return choosers.computeIfAbsent(classPath, each -> new JvmChooser(setup.on(each)));
  }

  /**
   * Returns the working folder for the runs of one thread. Runs that reuse a JVM must use the same
   * folder, because a JVM cannot change its working folder.
   *
   * @param lane 0 for the main thread, or the number of a thread that executes background reruns
   */
  private Path workingFolder(int lane) {
    return setup.runsFolder().resolve(lane == 0 ? WORKING_FOLDER : WORKING_FOLDER + "-" + lane);
  }

  private void deleteWorkingFolders() throws IOException {
    for (int lane = 0; lane <= SIDE_LANES; lane++) {
      Folders.delete(workingFolder(lane));
    }
  }
}
