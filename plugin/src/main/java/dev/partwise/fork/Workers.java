package dev.partwise.fork;

import static java.util.Objects.requireNonNull;

import dev.partwise.model.ClusterLaunch;
import dev.partwise.model.Condition;
import dev.partwise.model.CounterRule;
import dev.partwise.model.DriverEnd;
import dev.partwise.model.Folders;
import dev.partwise.model.JobPlan;
import dev.partwise.model.Launch;
import dev.partwise.model.Mode;
import dev.partwise.model.Outcome;
import dev.partwise.model.Transfers;
import dev.partwise.model.Trial;
import dev.partwise.protocol.ClusterRequest;
import dev.partwise.protocol.RunRequest;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.nio.channels.FileChannel;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Duration;
import java.util.HashMap;
import java.util.Iterator;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Runs a project's jobs one after another, in as few JVMs as keeps them apart. */
public final class Workers implements Closeable {
  private final Launch launch;
  private final FileChannel lock;
  private final Path workingFolder;
  private final WorkerFolders workerFolders;
  private final JvmSharing sharing;
  private @Nullable MiniCluster miniCluster;
  private @Nullable Engine engine;

  /** By whether their default charset is US-ASCII. */
  private final Map<Boolean, WorkerProcess> shared = new HashMap<>();

  /** Waits, after calling {@code onWait}, while another build runs the same project's jobs. */
  public Workers(Launch launch, Runnable onWait) throws IOException {
    this.launch = launch;
    Path runs = Files.createDirectories(launch.runsFolder());
    this.workingFolder = runs.resolve(".running");
    this.lock =
        FileChannel.open(
            runs.resolve(".lock"), StandardOpenOption.CREATE, StandardOpenOption.WRITE);
    if (lock.tryLock() == null) {
      onWait.run();
      lock.lock();
    }
    this.sharing = new JvmSharing(launch.jobClassPath(), launch.hadoopJars());
    this.workerFolders = new WorkerFolders(runs.resolve(".workerFolder"));
    // A build that was killed leaves its files behind.
    workerFolders.removeLeftovers();
    Folders.delete(workingFolder);
    Files.createDirectory(workingFolder);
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
      RunFolder.reset(plan.folder());
      Optional<String> obstacle = obstacleToSharing(plan);
      Files.writeString(
          plan.log(),
          obstacle.map(why -> "This job has a JVM of its own, because " + why + ".\n").orElse(""));
      RunRequest request = request(plan, trial, transfers);
      Watcher watching = miniCluster == null ? watcher : miniCluster.watched(watcher);
      Outcome outcome =
          obstacle.isPresent()
              ? runAlone(plan, request, watching)
              : runShared(plan, request, watching);
      collect(plan);
      return outcome;
    } catch (InterruptedException e) {
      throw interrupted(e);
    }
  }

  /**
   * Lets the shared worker end while the caller does other work. A further job would get a new one.
   */
  public void dismiss() {
    for (WorkerProcess worker : shared.values()) {
      worker.dismiss();
    }
  }

  @Override
  public void close() throws IOException {
    MiniCluster cluster = miniCluster;
    ClassArchive archive = engine == null ? null : engine.archive();
    try (archive;
        lock;
        sharing;
        cluster) {
      stopShared();
      Folders.delete(workingFolder);
    } catch (InterruptedException e) {
      throw interrupted(e);
    }
  }

  private Optional<String> obstacleToSharing(JobPlan plan) throws IOException {
    if (launch.mode() != Mode.LOCAL) {
      return Optional.of("Hadoop's clients keep connections to their cluster");
    }
    return launch.reuseForks() ? sharing.obstacle(plan) : Optional.of("reuseForks is false");
  }

  private Outcome runAlone(JobPlan plan, RunRequest request, Watcher watcher)
      throws IOException, InterruptedException {
    if (launch.debug()) {
      // It holds the debugger's port.
      stopShared();
    }
    WorkerProcess own =
        start(
            sharing.replacesHadoopsFiles() ? JvmKind.OWN_IN_MAVENS_ORDER : JvmKind.OWN,
            workload(plan),
            request);
    try {
      copySample(plan);
      return own.run(request, watcher);
    } finally {
      own.stop();
    }
  }

  private Outcome runShared(JobPlan plan, RunRequest request, Watcher watcher)
      throws IOException, InterruptedException {
    Workload workload = workload(plan);
    boolean ascii = request.trial().has(Condition.ENVIRONMENT);
    WorkerProcess worker = shared.get(ascii);
    // Under a debugger, only one JVM can have the port.
    if (worker == null || !worker.canRun(workload)) {
      if (worker != null || launch.debug()) {
        stopShared();
      }
      worker = start(JvmKind.SHARED, workload, request);
      shared.put(ascii, worker);
    }
    copySample(plan);
    Outcome outcome = worker.run(request, watcher);
    if (!worker.isReusable() || !sharing.confirms(plan, worker.loadedClasses())) {
      // Its threads could otherwise still write while the files are checked.
      stopShared();
    }
    return outcome;
  }

  /** On a cluster, a worker only submits. */
  private Workload workload(JobPlan plan) throws IOException {
    return launch.mode() == Mode.LOCAL ? Workload.of(plan) : Workload.SAMPLE;
  }

  private WorkerProcess start(JvmKind kind, Workload workload, RunRequest request)
      throws IOException {
    if (engine == null) {
      engine = new Engine(launch);
    }
    return new WorkerProcess(
        launch,
        engine,
        new JvmChoice(kind, workload, request.trial().has(Condition.ENVIRONMENT)),
        workerFolders,
        workingFolder);
  }

  private void copySample(JobPlan plan) throws IOException {
    if (plan.input() instanceof JobPlan.Input.Sample sample) {
      Folders.copy(sample.folder(), workingFolder.resolve(JobPlan.INPUT));
    }
  }

  private void collect(JobPlan plan) throws IOException, InterruptedException {
    try {
      RunFolder.collect(workingFolder, plan.folder());
    } catch (FileSystemException e) {
      // Windows does not move a folder in which the job has left a file open.
      stopShared();
      RunFolder.collect(workingFolder, plan.folder());
    }
  }

  private void stopShared() throws IOException, InterruptedException {
    for (Iterator<WorkerProcess> workers = shared.values().iterator(); workers.hasNext(); ) {
      WorkerProcess stopping = workers.next();
      workers.remove();
      stopping.stop();
    }
  }

  private RunRequest request(JobPlan plan, Trial trial, Transfers transfers) throws IOException {
    ClusterLaunch cluster = launch.cluster();
    return new RunRequest(
        plan.mainClass(),
        plan.args(),
        plan.properties(),
        launch.jobClassPath().stream().map(Path::toString).toList(),
        launch.debug() ? null : plan.timeout(),
        plan.allowed(),
        plan.input().location(),
        !plan.onSample(),
        plan.output().overridden() ? plan.output().location() : JobPlan.OUTPUT,
        plan.output().overridden(),
        plan.folder().toString(),
        plan.log().toString(),
        launch.projectFolder().toString(),
        launch.runsFolder().toString(),
        plan.expectedFolder().toString(),
        plan.expect().counters().stream().map(CounterRule::counterName).toList(),
        plan.paths(),
        plan.expect().printed() != null,
        trial,
        oneAtATime(plan, trial),
        cluster == null ? null : ClusterRequest.of(cluster, transfers));
  }

  private @Nullable String oneAtATime(JobPlan plan, Trial trial) throws IOException {
    if (workload(plan) == Workload.SAMPLE) {
      return "the input is small";
    }
    if (!trial.equals(Trial.PLAIN) || launch.debug()) {
      return "this run is rehearsed, traced or debugged";
    }
    return plan.allowed().contains("overwritten-file") ? "they may write the same file" : null;
  }

  private static IOException interrupted(InterruptedException cause) {
    Thread.currentThread().interrupt();
    return new IOException("The build was interrupted", cause);
  }
}
