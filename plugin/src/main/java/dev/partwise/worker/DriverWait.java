package dev.partwise.worker;

import dev.partwise.job.DriverEnd;
import dev.partwise.job.Progress;
import dev.partwise.job.Scratch;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** Waits until a driver is done: its {@code main}, its jobs, and threads that still have work. */
final class DriverWait {
  private static final long PROGRESS_MILLIS = 500;
  private static final long POLL_MILLIS = 2;

  // A JVM would wait for ever for a thread that the driver forgot. Such a thread usually sleeps.
  private static final long SLEEPING_THREAD_MILLIS = 1_000;
  private static final long WORKING_THREAD_MILLIS = 10_000;

  private final Driver driver;
  private final Platform platform;
  private final Scratch scratch;
  private final @Nullable Duration limit;
  private final long start = System.nanoTime();
  private long reportedMillis;

  DriverWait(Driver driver, Platform platform, Scratch scratch, @Nullable Duration limit) {
    this.driver = driver;
    this.platform = platform;
    this.scratch = scratch;
    this.limit = limit;
  }

  DriverEnd await() throws IOException, InterruptedException {
    long sleeping = 0;
    long working = 0;
    while (true) {
      if (driver.mainEnd().isDone() && !platform.busy()) {
        List<Thread> left = driver.threads().keepingJvmAlive();
        if (driver.exit().isDone()
            || left.isEmpty()
            || sleeping > SLEEPING_THREAD_MILLIS
            || working > WORKING_THREAD_MILLIS) {
          return driver.exit().getNow(driver.mainEnd().join());
        }
        if (left.stream().anyMatch(thread -> thread.getState() == Thread.State.RUNNABLE)) {
          working += POLL_MILLIS;
        } else {
          sleeping += POLL_MILLIS;
        }
      } else {
        sleeping = 0;
        working = 0;
      }
      long elapsedMillis = TimeUnit.NANOSECONDS.toMillis(System.nanoTime() - start);
      if (limit != null && elapsedMillis > limit.toMillis()) {
        return new DriverEnd.TimedOut(limit, driver.threads().dump());
      }
      reportProgress(elapsedMillis);
      pause();
    }
  }

  private void reportProgress(long elapsedMillis) throws IOException {
    if (elapsedMillis - reportedMillis >= PROGRESS_MILLIS) {
      reportedMillis = elapsedMillis;
      Optional<Progress> progress = platform.progress();
      if (progress.isPresent()) {
        scratch.put(progress.get());
      }
    }
  }

  private void pause() throws InterruptedException {
    if (driver.mainEnd().isDone()) {
      Thread.sleep(POLL_MILLIS);
    } else {
      driver.awaitMain(PROGRESS_MILLIS);
    }
  }
}
