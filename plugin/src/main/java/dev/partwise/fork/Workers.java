package dev.partwise.fork;

import static java.util.Objects.requireNonNull;

import dev.partwise.model.Condition;
import dev.partwise.model.DriverEnd;
import dev.partwise.model.JobPlan;
import dev.partwise.model.Launch;
import dev.partwise.model.Mode;
import dev.partwise.model.Outcome;
import dev.partwise.model.Transfers;
import dev.partwise.model.Trial;
import dev.partwise.protocol.RunRequest;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Runs a project's jobs, in as few JVMs as keeps them apart. */
public final class Workers implements Closeable {
  /** A rehearsal needs a JVM with this charset anyway, so no third one has to start. */
  private static final JvmChoice BESIDE = new JvmChoice(JvmKind.SHARED, Workload.SAMPLE, true);

  /** With these options, two JVMs would want the same port or the same folder. */
  private static final List<String> SHARED_BY_JVMS =
      List.of("-agentlib", "-Dcom.sun.management", "-Djava.io.tmpdir");

  private final Launch launch;
  private final RunsLock lock;
  private final WorkerFolders workerFolders;
  private final JvmSharing sharing;
  private final JvmSharing sharingWithoutFiles;
  private final Lane main;
  private final Lane side;
  private @Nullable MiniCluster miniCluster;
  private @Nullable Engine engine;

  /** Waits, after calling {@code onWait}, while another build runs the same project's jobs. */
  public Workers(Launch launch, Runnable onWait) throws IOException {
    this.launch = launch;
    Path runs = launch.runsFolder();
    this.lock = new RunsLock(runs.resolve(".lock"), onWait);
    lock.acquire();
    this.sharing = new JvmSharing(launch.jobClassPath(), launch.hadoopJars(), true);
    this.sharingWithoutFiles = new JvmSharing(launch.jobClassPath(), launch.hadoopJars(), false);
    this.workerFolders = new WorkerFolders(runs.resolve(".workerFolder"));
    workerFolders.removeLeftovers();
    this.main = new Lane(runs.resolve(".running"), launch.debug(), sharing, this::start);
    this.side = new Lane(runs.resolve(".beside"), launch.debug(), sharing, this::start);
  }

  /** Loads what deciding on the first job's JVM takes. */
  public static void preload() throws IOException {
    HarmlessApi.has("", "");
    try (InputStream own = requireNonNull(Workers.class.getResourceAsStream("Workers.class"))) {
      ClassUses.of(own.readAllBytes());
    }
  }

  /** Returns the outcome of a job whose input is not there, and removes its last run. */
  public Outcome skip(JobPlan plan, String failedJob) throws IOException {
    RunFolder.reset(plan.folder());
    return Outcome.without(Duration.ZERO, new DriverEnd.NotRun(failedJob));
  }

  public Outcome run(JobPlan plan, Trial trial, Transfers transfers, Watcher watcher)
      throws IOException {
    try {
      if (miniCluster == null && launch.mode() == Mode.MINICLUSTER) {
        miniCluster = MiniCluster.start(launch);
      }
      Optional<String> obstacle = obstacleToSharing(plan);
      JvmChoice choice =
          new JvmChoice(kind(obstacle.isEmpty()), workload(plan), trial.has(Condition.ENVIRONMENT));
      if (obstacle.isEmpty()) {
        // It starts while the rest is prepared.
        main.ready(choice);
      }
      RunFolder.reset(plan.folder());
      Files.writeString(
          plan.log(),
          obstacle.map(why -> "This job has a JVM of its own, because " + why + ".\n").orElse(""));
      return main.run(
          plan,
          choice,
          RunRequests.of(launch, plan, trial, transfers),
          miniCluster == null ? watcher : miniCluster.watched(watcher));
    } catch (InterruptedException e) {
      throw interrupted(e);
    }
  }

  /** Returns whether two runs of a job cannot meet, and if so starts the JVM for the second. */
  public boolean readyBeside(JobPlan plan) throws IOException {
    if (launch.debug()
        || SHARED_BY_JVMS.stream().anyMatch(launch::hasArgument)
        || Runtime.getRuntime().availableProcessors() < 2
        || workload(plan) != Workload.SAMPLE
        || obstacleToSharing(plan).isPresent()
        || sharingWithoutFiles.obstacle(plan).isPresent()) {
      return false;
    }
    try {
      side.ready(BESIDE);
      return true;
    } catch (InterruptedException e) {
      throw interrupted(e);
    }
  }

  /**
   * May be called while {@link #run} is. The driver has another working folder, and US-ASCII as its
   * default charset.
   */
  public Outcome runBeside(JobPlan plan, Trial trial, Transfers transfers) throws IOException {
    try {
      RunFolder.reset(plan.folder());
      RunRequest request = RunRequests.of(launch, plan, trial, transfers);
      return side.run(plan, BESIDE, request, (elapsed, progress) -> {});
    } catch (InterruptedException e) {
      throw interrupted(e);
    }
  }

  /** Whether the last job may have loaded a class from this folder. */
  public boolean mayHaveLoadedFrom(Path classes) {
    return main.mayHaveLoadedFrom(classes);
  }

  /** Hears that the project has been compiled again. */
  public void forgetClasses() throws IOException {
    sharing.forget();
    sharingWithoutFiles.forget();
    try {
      if (main.keepsProjectClasses()) {
        main.clear();
      }
    } catch (InterruptedException e) {
      throw interrupted(e);
    }
  }

  /** Lets other builds run the project's jobs, while the JVMs stay. */
  public void pause() throws IOException {
    lock.close();
    closeArchive();
  }

  /** Returns false if another build has run or cleaned since, and only closing is left. */
  public boolean resume() throws IOException {
    return lock.acquire();
  }

  /** Lets the shared workers end while the caller does other work. A further job gets a new one. */
  public void dismiss() {
    main.dismiss();
    side.dismiss();
  }

  @Override
  public void close() throws IOException {
    MiniCluster cluster = miniCluster;
    try (lock;
        sharing;
        sharingWithoutFiles;
        cluster) {
      lock.acquire();
      main.clear();
      side.clear();
    } catch (InterruptedException e) {
      throw interrupted(e);
    } finally {
      closeArchive();
    }
  }

  private void closeArchive() throws IOException {
    if (engine != null) {
      engine.archive().close();
    }
  }

  private Optional<String> obstacleToSharing(JobPlan plan) throws IOException {
    if (launch.mode() != Mode.LOCAL) {
      return Optional.of("Hadoop's clients keep connections to their cluster");
    }
    return launch.reuseForks() ? sharing.obstacle(plan) : Optional.of("reuseForks is false");
  }

  private JvmKind kind(boolean mayShare) throws IOException {
    if (mayShare) {
      return JvmKind.SHARED;
    }
    return sharing.replacesHadoopsFiles() ? JvmKind.OWN_IN_MAVENS_ORDER : JvmKind.OWN;
  }

  /** On a cluster, a worker only submits. */
  private Workload workload(JobPlan plan) throws IOException {
    return launch.mode() == Mode.LOCAL ? Workload.of(plan) : Workload.SAMPLE;
  }

  private synchronized WorkerProcess start(JvmChoice choice, Path folder) throws IOException {
    if (engine == null) {
      engine = new Engine(launch);
    }
    return new WorkerProcess(launch, engine, choice, workerFolders, folder);
  }

  private static IOException interrupted(InterruptedException cause) {
    Thread.currentThread().interrupt();
    return new IOException("The build was interrupted", cause);
  }
}
