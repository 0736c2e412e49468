package dev.partwise.run;

import dev.partwise.job.WorkerSetup;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;

/** Starts a build's worker JVMs, and keeps those that can be reused for another run. */
final class JvmPool implements Closeable {
  /**
   * The most idle JVMs that are kept. Jobs are tested with two default charsets, and each charset
   * needs its own JVM. The limit also leaves room for a JVM for a packaged jar or another git
   * revision, and a JVM for the next job.
   */
  private static final int MOST_WAITING = 5;

  private final WorkerSetup setup;
  private final WorkerFolderRegistry workerFolders;
  private final Map<List<Path>, PreparedHadoop> prepared = new HashMap<>();

  /** The idle JVMs, with the one that has been idle longest first. */
  private final List<WorkerProcess> waiting = new ArrayList<>();

  private final List<WorkerProcess> dismissed = new ArrayList<>();

  JvmPool(WorkerSetup setup, WorkerFolderRegistry workerFolders) {
    this.setup = setup;
    this.workerFolders = workerFolders;
  }

  /**
   * Returns a JVM for a run. Afterwards the caller must pass the JVM to {@link #keep} or {@link
   * #dismiss}, or stop it.
   *
   * @param isRerun whether a JVM in which the same job has already run is acceptable
   */
  synchronized WorkerProcess take(JvmChoice choice, boolean isRerun) throws IOException {
    dismissIf(worker -> !worker.isReusable() || isSpent(worker, choice, isRerun));
    WorkerProcess worker = find(choice, isRerun).orElse(null);
    waiting.remove(worker);
    dismissIf(other -> setup.holdsAPort());
    // Wait for exiting JVMs, which may delete files that the next run creates under the same names.
    awaitDismissed();
    return worker == null ? start(choice.options()) : worker;
  }

  /**
   * Starts a JVM in advance for a later run, unless a suitable JVM is idle or {@code forkCount}
   * does not allow another.
   */
  synchronized void startFor(JvmChoice choice) throws IOException {
    if (setup.furtherJvms() > 0 && find(choice, false).isEmpty()) {
      List<WorkerProcess> unused = waiting.stream().filter(WorkerProcess::isNew).toList();
      if (unused.size() >= setup.furtherJvms()) {
        dismissIf(unused.get(0)::equals);
      }
      keep(start(choice.options()));
    }
  }

  /**
   * Returns whether an idle JVM has run this job. Such a JVM may still hold a port or a lock that
   * the job acquired.
   */
  synchronized boolean hasOneOf(String job) {
    return waiting.stream().anyMatch(worker -> worker.belongsTo(job));
  }

  synchronized void keep(WorkerProcess worker) {
    waiting.add(worker);
    if (waiting.size() > MOST_WAITING) {
      dismiss(waiting.remove(0));
    }
  }

  /** Tells a JVM to exit, without waiting for it. */
  synchronized void dismiss(WorkerProcess worker) {
    worker.dismiss();
    dismissed.add(worker);
  }

  synchronized void dismissIf(Predicate<WorkerProcess> test) {
    for (WorkerProcess worker : List.copyOf(waiting)) {
      if (test.test(worker)) {
        waiting.remove(worker);
        dismiss(worker);
      }
    }
  }

  /** Waits for the JVMs that are ending, and for the class-data archives that are being written. */
  synchronized void settle() throws IOException {
    try {
      awaitDismissed();
    } finally {
      for (PreparedHadoop hadoop : prepared.values()) {
        hadoop.archive().close();
      }
    }
  }

  @Override
  public void close() throws IOException {
    dismissIf(worker -> true);
    settle();
  }

  /**
   * Finds a suitable idle JVM. One that has already run a job is preferred, because it has loaded
   * and compiled most of Hadoop.
   */
  private Optional<WorkerProcess> find(JvmChoice choice, boolean isRerun) {
    return waiting.stream()
        .filter(worker -> worker.options().equals(choice.options()))
        .filter(
            worker ->
                worker.isNew()
                    || (choice.isShared()
                        ? worker.isShared()
                        : isRerun && worker.belongsTo(choice.job())))
        .min(Comparator.comparing(WorkerProcess::isNew));
  }

  /**
   * Returns whether an idle JVM is of no further use once the next run starts. This can only be
   * true of a JVM that is dedicated to one job.
   */
  private static boolean isSpent(WorkerProcess worker, JvmChoice next, boolean isRerun) {
    return !worker.isNew()
        && !worker.isShared()
        && (!worker.belongsTo(next.job()) || (!isRerun && !next.isShared()));
  }

  private void awaitDismissed() throws IOException {
    if (!dismissed.isEmpty()) {
      try {
        dismissed.remove(0).stop();
      } finally {
        awaitDismissed();
      }
    }
  }

  // The try block never reads its resource, which is only there to be closed.
  @SuppressWarnings("try")
  private WorkerProcess start(JvmOptions options) throws IOException {
    WorkerSetup onItsClassPath = setup.on(options.classPath());
    List<Path> jars =
        options.inMavensOrder() ? options.classPath().hadoop() : options.archivedJars();
    PreparedHadoop hadoop = prepared.get(jars);
    if (hadoop == null) {
      hadoop = new PreparedHadoop(onItsClassPath, jars);
      prepared.put(jars, hadoop);
    }
    // Nothing would delete the worker's folder if Maven exited before the worker has started.
    try (ExitDelay delay = new ExitDelay()) {
      return new WorkerProcess(onItsClassPath, hadoop, options, workerFolders);
    }
  }
}
