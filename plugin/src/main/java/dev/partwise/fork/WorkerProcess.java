package dev.partwise.fork;

import dev.partwise.job.DriverEnd;
import dev.partwise.job.Mode;
import dev.partwise.job.Outcome;
import dev.partwise.job.Progress;
import dev.partwise.job.Refusal;
import dev.partwise.job.Reply;
import dev.partwise.job.RunRequest;
import dev.partwise.job.Scratch;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;

/** One worker JVM, with its private folders. */
final class WorkerProcess {
  private static final Duration POLL = Duration.ofMillis(2);
  private static final Duration SLOW_POLL = Duration.ofMillis(20);
  private static final Duration TICK = Duration.ofMillis(500);
  private static final Duration EXIT_GRACE = Duration.ofSeconds(30);

  /** A worker keeps the time itself. One that is this far past twice the limit has frozen. */
  private static final Duration FREEZE_MARGIN = Duration.ofSeconds(15);

  private final Engine engine;
  private final JvmKind kind;
  private final Workload workload;
  private final ScratchFolders scratchFolders;
  private final Scratch scratch;
  private final Child child;
  private boolean reusable = true;
  private boolean ranJob;
  private List<String> loadedClasses = List.of();

  WorkerProcess(
      Launch launch,
      Engine engine,
      JvmKind kind,
      Workload workload,
      ScratchFolders scratchFolders,
      Path workingFolder)
      throws IOException {
    this.engine = engine;
    this.kind = kind;
    this.workload = workload;
    this.scratchFolders = scratchFolders;
    this.scratch = scratchFolders.create();
    List<String> arguments = engine.arguments(scratch, kind, workload, classList());
    ProcessBuilder java = JavaCommand.of(launch.javaHome(), arguments, jvmOutput());
    java.environment().putAll(launch.environment());
    java.environment().put(StrayProcesses.VARIABLE, scratch.name());
    // A worker has applications to kill on a cluster that outlives the build.
    Duration grace = launch.mode() == Mode.CLUSTER ? EXIT_GRACE : Child.INTERRUPT_GRACE;
    this.child = new Child(java.directory(workingFolder.toFile()), grace, this::tidyAfterInterrupt);
  }

  boolean canRun(Workload next) {
    return isReusable() && next == workload;
  }

  boolean isReusable() {
    return reusable && child.status() < 0;
  }

  /** Returns the classes of the project and its libraries that the last job loaded. */
  List<String> loadedClasses() {
    return loadedClasses;
  }

  Outcome run(RunRequest request, Watcher watcher) throws IOException, InterruptedException {
    reusable = false;
    long start = System.nanoTime();
    scratch.put(request);
    tell(Scratch.REQUEST);
    if (!ranJob) {
      Reply.practise();
    }
    Duration nextTick = TICK;
    while (true) {
      Duration elapsed = Duration.ofNanos(System.nanoTime() - start);
      boolean ended = child.endsWithin(elapsed.compareTo(TICK) < 0 ? POLL : SLOW_POLL);
      Optional<Reply> reply = scratch.take(Reply.class);
      if (reply.isPresent()) {
        return accept(reply.get());
      }
      Optional<Refusal> refusal = scratch.take(Refusal.class);
      if (refusal.isPresent()) {
        throw new IOException(refusal.get().message());
      }
      if (ended) {
        List<String> lastWords = JvmOutput.handOver(jvmOutput(), Path.of(request.log()));
        return Outcome.without(elapsed, new DriverEnd.Died(child.status(), lastWords));
      }
      // Copying to and from a cluster takes any time, and is not the driver's.
      Duration limit = request.cluster() == null ? request.timeout() : null;
      if (limit != null && elapsed.compareTo(limit.plus(limit).plus(FREEZE_MARGIN)) > 0) {
        child.close();
        return Outcome.without(elapsed, new DriverEnd.TimedOut(limit, List.of(), false));
      }
      if (elapsed.compareTo(nextTick) >= 0) {
        nextTick = elapsed.plus(TICK);
        watcher.stillRunning(elapsed, scratch.take(Progress.class).orElse(null));
      }
    }
  }

  void stop() throws IOException, InterruptedException {
    try {
      tell(Scratch.GOODBYE);
      child.stop(EXIT_GRACE);
      child.close();
      if (kind != JvmKind.SHARED || child.status() != 0) {
        StrayProcesses.kill(scratch.name());
      }
      // A worker that ran no job to its end has listed too few classes to be of use.
      if (ranJob && child.status() == 0) {
        engine.archive().dump(classList());
      }
    } finally {
      scratchFolders.remove(scratch);
    }
  }

  private void tidyAfterInterrupt() {
    StrayProcesses.kill(scratch.name());
    try {
      scratchFolders.remove(scratch);
    } catch (IOException e) {
      // The next build removes it.
    }
  }

  private void tell(int message) {
    try {
      child.input().write(message);
      child.input().flush();
    } catch (IOException e) {
      // It has died, which the wait for its reply finds out.
    }
  }

  private Outcome accept(Reply reply) throws IOException {
    reusable = reply.reusable();
    ranJob |= reply.outcome().jobs().stream().anyMatch(job -> job.failure() == null);
    loadedClasses = reply.loadedClasses();
    if (!reply.sharesClasses() && kind != JvmKind.OWN_IN_MAVENS_ORDER) {
      engine.archive().discard();
    }
    // It would otherwise pass for the next job's.
    scratch.take(Progress.class);
    return reply.outcome();
  }

  private Path classList() {
    return scratch.folder().resolve("classes.list");
  }

  private Path jvmOutput() {
    return scratch.folder().resolve("jvm.log");
  }
}
