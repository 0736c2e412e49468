package dev.partwise.run;

import static java.util.Objects.requireNonNullElse;

import dev.partwise.job.ClassPath;
import dev.partwise.job.JobPlan;
import dev.partwise.job.Variant;
import dev.partwise.job.WorkerSetup;
import dev.partwise.protocol.DriverEnd;
import dev.partwise.protocol.Mode;
import dev.partwise.protocol.Outcome;
import dev.partwise.protocol.Transfers;
import dev.partwise.protocol.files.Folders;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A build's hold on a project's runs: the lock, the mini cluster and the JVMs. */
public final class RunSession implements Closeable {
  /** A comparison goes back and forth between two builds. */
  private static final int OTHER_POOLS = 2;

  private final WorkerSetup setup;
  private final RunsLock lock;
  private final WorkerFolderRegistry workerFolders;
  private final Path workingFolder;
  private final Map<List<Path>, PreparedHadoop> prepared = new HashMap<>();
  private final JvmPool pool;

  /** For the latest class paths that are not the module's own, the one used last at the end. */
  private final Deque<JvmPool> otherPools = new ArrayDeque<>();

  private @Nullable MiniCluster miniCluster;

  /** Waits, after calling {@code onWait}, while another build runs the same project's jobs. */
  public RunSession(WorkerSetup setup, Runnable onWait) throws IOException {
    this.setup = setup;
    this.lock = new RunsLock(setup.runsFolder().resolve(".lock"), onWait);
    lock.acquire();
    this.workerFolders = new WorkerFolderRegistry(setup.runsFolder().resolve(".workerFolder"));
    workerFolders.removeLeftovers();
    this.workingFolder = setup.runsFolder().resolve(".running");
    // A build that was killed leaves its files behind.
    Folders.delete(workingFolder);
    this.pool = new JvmPool(setup, workerFolders, workingFolder, prepared);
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
    return poolFor(requireNonNullElse(variant.classPath(), setup.classPath()))
        .run(variant, transfers, miniCluster == null ? listener : miniCluster.guarding(listener));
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
    closeArchives();
  }

  /** Returns false if another build has run or cleaned since, and only closing is left. */
  public boolean resume() throws IOException {
    return lock.acquire();
  }

  /** Lets the shared workers end while the caller does other work. A further job gets a new one. */
  public void dismiss() {
    pool.dismiss();
    otherPools.forEach(JvmPool::dismiss);
  }

  @Override
  public void close() throws IOException {
    MiniCluster cluster = miniCluster;
    JvmPool first = otherPools.pollFirst();
    JvmPool second = otherPools.pollFirst();
    try (lock;
        cluster) {
      lock.acquire();
      try (pool;
          first;
          second) {
        Stream.of(pool, first, second).filter(Objects::nonNull).forEach(JvmPool::dismiss);
      } finally {
        closeArchives();
      }
      Folders.delete(workingFolder);
    }
  }

  private JvmPool poolFor(ClassPath classPath) throws IOException {
    JvmPool chosen =
        Stream.concat(Stream.of(pool), otherPools.stream())
            .filter(each -> each.classPath().equals(classPath))
            .findFirst()
            .orElseGet(
                () -> new JvmPool(setup.on(classPath), workerFolders, workingFolder, prepared));
    if (!chosen.equals(pool)) {
      otherPools.remove(chosen);
      otherPools.addLast(chosen);
    }
    if (otherPools.size() > OTHER_POOLS) {
      otherPools.removeFirst().close();
    }
    // Under a debugger, only one JVM can have the port.
    for (JvmPool idle : Stream.concat(Stream.of(pool), otherPools.stream()).toList()) {
      if (setup.debug() && !idle.equals(chosen)) {
        idle.stop();
      }
    }
    return chosen;
  }

  /** Finishes the class-data archives that are being written. */
  private void closeArchives() throws IOException {
    for (PreparedHadoop hadoop : prepared.values()) {
      hadoop.archive().close();
    }
  }
}
