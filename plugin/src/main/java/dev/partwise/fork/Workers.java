package dev.partwise.fork;

import static java.util.Objects.requireNonNullElse;

import dev.partwise.model.ClassPath;
import dev.partwise.model.DriverEnd;
import dev.partwise.model.JobPlan;
import dev.partwise.model.Mode;
import dev.partwise.model.Outcome;
import dev.partwise.model.Transfers;
import dev.partwise.model.Variant;
import dev.partwise.model.WorkerSetup;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import org.jspecify.annotations.Nullable;

/** A build's hold on a project's runs: the lock, the mini cluster and the JVMs. */
public final class Workers implements Closeable {
  private final WorkerSetup setup;
  private final RunsLock lock;
  private final WorkerFolderRegistry workerFolders;
  private WorkerPool pool;
  private @Nullable MiniCluster miniCluster;

  /** Waits, after calling {@code onWait}, while another build runs the same project's jobs. */
  public Workers(WorkerSetup setup, Runnable onWait) throws IOException {
    this.setup = setup;
    this.lock = new RunsLock(setup.runsFolder().resolve(".lock"), onWait);
    lock.acquire();
    this.workerFolders = new WorkerFolderRegistry(setup.runsFolder().resolve(".workerFolder"));
    workerFolders.removeLeftovers();
    this.pool = new WorkerPool(setup, workerFolders);
  }

  /** Returns the outcome of a job whose input is not there, and removes its last run. */
  public Outcome skip(JobPlan plan, String failedJob) throws IOException {
    RunFolder.reset(plan.folder());
    return Outcome.without(Duration.ZERO, new DriverEnd.NotRun(failedJob));
  }

  public Outcome run(Variant variant, Transfers transfers, ProgressListener listener)
      throws IOException {
    if (miniCluster == null && setup.mode() == Mode.MINICLUSTER) {
      miniCluster = MiniCluster.start(setup);
    }
    ClassPath classPath = requireNonNullElse(variant.classPath(), setup.classPath());
    if (!classPath.equals(pool.classPath())) {
      pool.close();
      pool = new WorkerPool(setup.on(classPath), workerFolders);
    }
    return pool.run(
        variant, transfers, miniCluster == null ? listener : miniCluster.guarding(listener));
  }

  /** Whether the last job may have loaded a class from this folder. */
  public boolean mayHaveLoadedFrom(Path classes) {
    return pool.mayHaveLoadedFrom(classes);
  }

  /** Hears that the project has been compiled again. */
  public void forgetClasses() throws IOException {
    pool.forgetClasses();
  }

  /** Lets other builds run the project's jobs, while the JVMs stay. */
  public void pause() throws IOException {
    lock.close();
    pool.closeArchive();
  }

  /** Returns false if another build has run or cleaned since, and only closing is left. */
  public boolean resume() throws IOException {
    return lock.acquire();
  }

  /** Lets the shared workers end while the caller does other work. A further job gets a new one. */
  public void dismiss() {
    pool.dismiss();
  }

  @Override
  public void close() throws IOException {
    MiniCluster cluster = miniCluster;
    try (lock;
        cluster) {
      lock.acquire();
      pool.close();
    }
  }
}
