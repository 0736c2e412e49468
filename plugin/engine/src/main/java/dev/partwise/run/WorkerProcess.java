package dev.partwise.run;

import dev.partwise.job.WorkerSetup;
import dev.partwise.protocol.DriverEnd;
import dev.partwise.protocol.Mode;
import dev.partwise.protocol.Outcome;
import dev.partwise.protocol.Progress;
import dev.partwise.protocol.Refusal;
import dev.partwise.protocol.Reply;
import dev.partwise.protocol.RunRequest;
import dev.partwise.protocol.TaskState;
import dev.partwise.protocol.WorkerFolder;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** One worker JVM, with its private folders. */
final class WorkerProcess {
  private static final Duration POLL = Duration.ofMillis(2);
  private static final Duration SLOW_POLL = Duration.ofMillis(20);
  private static final Duration TICK = Duration.ofMillis(500);
  private static final Duration EXIT_GRACE = Duration.ofSeconds(30);

  /**
   * A worker JVM enforces the job's timeout itself. Maven waits for twice the timeout plus this
   * margin, and then considers the JVM frozen and kills it.
   */
  private static final Duration FREEZE_MARGIN = Duration.ofSeconds(15);

  private final PreparedHadoop hadoop;
  private final JvmOptions options;
  private final WorkerFolderRegistry workerFolders;
  private final WorkerFolder workerFolder;
  private final Child child;
  private @Nullable JvmChoice lastRun;
  private long sent;
  private boolean reusable = true;
  private boolean ranJob;
  private boolean keepsProjectClasses;
  private List<String> loadedClasses = List.of();

  WorkerProcess(
      WorkerSetup setup,
      PreparedHadoop hadoop,
      JvmOptions options,
      WorkerFolderRegistry workerFolders)
      throws IOException {
    this.hadoop = hadoop;
    this.options = options;
    this.workerFolders = workerFolders;
    this.workerFolder = workerFolders.create();
    List<String> arguments = hadoop.arguments(setup, workerFolder, options, classList());
    ProcessBuilder java = JavaCommand.of(setup.javaHome(), arguments, jvmOutput());
    java.environment().putAll(setup.environment());
    java.environment().put(StrayProcesses.VARIABLE, workerFolder.name());
    // On a real cluster, give an interrupted worker time to kill its YARN applications.
    Duration grace = setup.mode() == Mode.CLUSTER ? EXIT_GRACE : Child.INTERRUPT_GRACE;
    this.child =
        new Child(
            java.directory(Files.createDirectories(options.workingFolder()).toFile()),
            grace,
            this::tidyAfterInterrupt);
  }

  JvmOptions options() {
    return options;
  }

  /** Returns whether this JVM has not run any driver yet. */
  boolean isNew() {
    return lastRun == null;
  }

  boolean isShared() {
    return lastRun != null && lastRun.isShared();
  }

  /** Returns whether this JVM has run the given job and is not shared with other jobs. */
  boolean belongsTo(String job) {
    return lastRun != null && !lastRun.isShared() && lastRun.job().equals(job);
  }

  /** Kills the processes that this worker's driver started and left running. */
  void killStrays() {
    StrayProcesses.kill(workerFolder.name(), child.pid());
  }

  boolean isReusable() {
    return reusable && child.status() < 0;
  }

  /** Returns the classes of the project and its libraries that the last job loaded. */
  List<String> loadedClasses() {
    return loadedClasses;
  }

  boolean keepsProjectClasses() {
    return keepsProjectClasses;
  }

  void send(JvmChoice choice, RunRequest request) throws IOException {
    lastRun = choice;
    reusable = false;
    sent = System.nanoTime();
    workerFolder.put(request);
    tell(request.sharesJvm() ? WorkerFolder.SHARING_REQUEST : WorkerFolder.REQUEST);
  }

  /** Waits for the outcome of the most recent request. */
  Outcome await(RunRequest request, ProgressListener listener) throws IOException {

    Duration nextTick = TICK;
    while (true) {
      Duration elapsed = Duration.ofNanos(System.nanoTime() - sent);
      boolean ended = child.endsWithin(elapsed.compareTo(TICK) < 0 ? POLL : SLOW_POLL);
      Optional<Reply> reply = workerFolder.take(Reply.class);
      if (reply.isPresent()) {
        return accept(reply.get());
      }
      Optional<Refusal> refusal = workerFolder.take(Refusal.class);
      if (refusal.isPresent()) {
        throw new IOException(refusal.get().message());
      }
      if (ended && Files.notExists(jvmOutput())) {
        // The worker deleted its own folder, which it does when Maven is interrupted.
        throw new IOException("The build was interrupted");
      }
      if (ended) {
        List<String> lastWords = JvmOutput.handOver(jvmOutput(), Path.of(request.places().log()));
        return Outcome.without(elapsed, new DriverEnd.Died(child.status(), lastWords))
            .with(TaskState.explain(workerFolder));
      }
      // Set no time limit on a cluster, where uploads and downloads can take any length of
      // time.
      Duration limit = request.cluster() == null ? request.program().timeout() : null;
      if (limit != null && elapsed.compareTo(limit.plus(limit).plus(FREEZE_MARGIN)) > 0) {
        child.close();
        return Outcome.without(
            elapsed, new DriverEnd.TimedOut(limit, List.of(), DriverEnd.Stage.MAIN));
      }
      if (elapsed.compareTo(nextTick) >= 0) {
        nextTick = elapsed.plus(TICK);
        listener.stillRunning(elapsed, workerFolder.take(Progress.class).orElse(null));
      }
    }
  }

  /** Tells the worker to exit, without waiting for it. */
  void dismiss() {
    reusable = false;
    tell(WorkerFolder.GOODBYE);
  }

  void stop() throws IOException {
    try {
      dismiss();
      child.stop(isNew() ? Duration.ZERO : EXIT_GRACE);
      child.close();
      if (!isNew() && (!isShared() || child.status() != 0)) {
        StrayProcesses.kill(workerFolder.name());
      }
      // Save the list of classes that this JVM loaded, for the class-data archive, only if a
      // job succeeded. Otherwise the list is too incomplete to be useful.
      if (ranJob && child.status() == 0) {
        hadoop.archive().keep(classList());
      }
    } finally {
      workerFolders.remove(workerFolder);
    }
  }

  private void tidyAfterInterrupt() {
    StrayProcesses.kill(workerFolder.name());
    try {
      workerFolders.remove(workerFolder);
    } catch (IOException e) {
      // A failed cleanup need not fail the build, because the next build removes the worker's
      // folder.
    }
  }

  private void tell(int message) {
    try {
      child.input().write(message);
      child.input().flush();
    } catch (IOException e) {
      // The message cannot be sent because the worker has died. The code that waits for the
      // reply detects and reports this.
    }
  }

  private Outcome accept(Reply reply) throws IOException {
    reusable = reply.reusable();
    ranJob |= reply.outcome().jobs().stream().anyMatch(job -> job.failure() == null);
    loadedClasses = reply.loadedClasses();
    keepsProjectClasses = reply.keepsProjectClasses();
    if (!reply.sharesClasses() && !options.inMavensOrder()) {
      hadoop.archive().discard();
    }
    // Discard any leftover progress message, which would be mistaken for the next job's.
    workerFolder.take(Progress.class);
    return reply.outcome();
  }

  private Path classList() {
    return workerFolder.path().resolve("classes.list");
  }

  private Path jvmOutput() {
    return workerFolder.path().resolve("jvm.log");
  }
}
