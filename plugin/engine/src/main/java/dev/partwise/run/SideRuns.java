package dev.partwise.run;

import dev.partwise.job.Variant;
import dev.partwise.protocol.Outcome;
import java.io.Closeable;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;

/**
 * Reruns of a job that are started early, in parallel with the run that the build is waiting for.
 * Each background thread, called a lane, executes its runs one after another.
 */
final class SideRuns implements Closeable {
  private final Map<Integer, ExecutorService> lanes = new HashMap<>();
  private final Map<Variant, Future<Optional<Outcome>>> started = new HashMap<>();
  private volatile boolean halting;

  void start(int lane, Variant variant, Callable<Outcome> run) {
    started.put(
        variant,
        lanes
            .computeIfAbsent(lane, any -> Executors.newSingleThreadExecutor())
            .submit(() -> halting ? Optional.empty() : Optional.of(run.call())));
  }

  /** Returns whether any background run may be in progress. */
  boolean any() {
    return !started.isEmpty();
  }

  /**
   * Waits for a background run and returns its outcome. Returns empty if the run was never started
   * or was cancelled.
   */
  Optional<Outcome> take(Variant variant) throws IOException {
    Future<Optional<Outcome>> run = started.remove(variant);
    return run == null ? Optional.empty() : await(run);
  }

  /** Cancels the runs that have not begun, and waits for the others. Their outcomes are kept. */
  void halt() throws IOException {
    halting = true;
    try {
      for (Future<Optional<Outcome>> run : started.values()) {
        await(run);
      }
    } finally {
      halting = false;
    }
  }

  /** Like {@link #halt}, but also discards the outcomes. */
  void drop() throws IOException {
    try {
      halt();
    } finally {
      started.clear();
    }
  }

  /** Stops the runs that are still in progress. */
  @Override
  public void close() throws InterruptedIOException {
    lanes.values().forEach(ExecutorService::shutdownNow);
    try {
      for (ExecutorService lane : lanes.values()) {
        lane.awaitTermination(1, TimeUnit.MINUTES);
      }
    } catch (InterruptedException e) {
      throw interrupted();
    }
  }

  private static Optional<Outcome> await(Future<Optional<Outcome>> run) throws IOException {
    try {
      return run.get();
    } catch (InterruptedException e) {
      throw interrupted();
    } catch (ExecutionException e) {
      throw e.getCause() instanceof IOException failure ? failure : new IOException(e.getCause());
    }
  }

  private static InterruptedIOException interrupted() {
    Thread.currentThread().interrupt();
    return new InterruptedIOException("The build was interrupted");
  }
}
