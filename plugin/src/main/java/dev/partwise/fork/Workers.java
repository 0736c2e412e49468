package dev.partwise.fork;

import dev.partwise.job.DriverEnd;
import dev.partwise.job.Folders;
import dev.partwise.job.JobPlan;
import dev.partwise.job.Mode;
import dev.partwise.job.Outcome;
import dev.partwise.job.RunRequest;
import dev.partwise.job.Transfers;
import dev.partwise.job.Trial;
import java.io.Closeable;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Duration;
import org.jspecify.annotations.Nullable;

/** Runs a project's jobs one after another, in as few JVMs as keeps them apart. */
public final class Workers implements Closeable {
  private final Launch launch;
  private final FileChannel lock;
  private final Path workingFolder;
  private @Nullable MiniCluster miniCluster;
  private @Nullable Engine engine;
  private @Nullable WorkerProcess worker;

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
      // On a cluster, a worker only submits.
      WorkerProcess process =
          workerFor(launch.mode() == Mode.LOCAL ? Workload.of(plan) : Workload.SAMPLE);
      RunFolder.reset(plan.folder());
      Files.createFile(plan.log());
      if (plan.input() instanceof JobPlan.Input.Sample sample) {
        Folders.copy(sample.folder(), workingFolder.resolve(JobPlan.INPUT));
      }
      Outcome outcome =
          process.run(
              request(plan, trial, transfers),
              miniCluster == null ? watcher : miniCluster.watched(watcher));
      if (!launch.reuseForks() || !process.isReusable()) {
        // Its threads could otherwise still write while the files are checked.
        stopWorker();
      }
      RunFolder.collect(workingFolder, plan.folder());
      return outcome;
    } catch (InterruptedException e) {
      throw interrupted(e);
    }
  }

  @Override
  public void close() throws IOException {
    MiniCluster cluster = miniCluster;
    try (lock;
        cluster) {
      stopWorker();
      Folders.delete(workingFolder);
    } catch (InterruptedException e) {
      throw interrupted(e);
    }
  }

  private WorkerProcess workerFor(Workload workload) throws IOException, InterruptedException {
    if (worker == null || !worker.canRun(workload)) {
      stopWorker();
      if (engine == null) {
        engine = new Engine(launch);
      }
      // A build that was killed leaves its files here.
      Folders.delete(workingFolder);
      Files.createDirectory(workingFolder);
      worker = new WorkerProcess(launch, engine, workload, workingFolder);
    }
    return worker;
  }

  private void stopWorker() throws IOException, InterruptedException {
    WorkerProcess stopping = worker;
    worker = null;
    if (stopping != null) {
      stopping.stop();
    }
  }

  private RunRequest request(JobPlan plan, Trial trial, Transfers transfers) {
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
        trial,
        cluster == null ? null : cluster.request(transfers));
  }

  private static IOException interrupted(InterruptedException cause) {
    Thread.currentThread().interrupt();
    return new IOException("The build was interrupted", cause);
  }
}
