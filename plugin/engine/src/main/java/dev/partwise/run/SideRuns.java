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
 * Reruns that are started before they are asked for, beside the run that the build is waiting for.
 * Each lane takes its runs one after another.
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

  /** Whether any run may be under way. */
  boolean any() {
    return !started.isEmpty();
  }

  /**
   * Waits for a run and returns its outcome, or nothing if it has not been started or was called
   * off.
   */
  Optional<Outcome> take(Variant variant) throws IOException {
    Future<Optional<Outcome>> run = started.remove(variant);
    return run == null ? Optional.empty() : await(run);
  }

  /** Calls off the runs that have not begun and waits for the others, whose outcomes are kept. */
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

  /** Halts, and forgets the outcomes. */
  void drop() throws IOException {
    try {
      halt();
    } finally {
      started.clear();
    }
  }

  /** Kills what still runs. */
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
