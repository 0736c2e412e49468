package dev.partwise.worker.driver;

import dev.partwise.model.DriverEnd;
import dev.partwise.model.Progress;
import dev.partwise.protocol.WorkerFolder;
import java.io.IOException;
import java.time.Duration;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Waits until a driver is done: its {@code main}, its jobs, and threads that still have work. */
final class DriverWait {
  private static final long PROGRESS_MILLIS = 500;
  private static final long LOOK_MILLIS = 100;
  private static final long POLL_MILLIS = 2;

  /** A thread that has just been given work still looks idle, until it gets a processor. */
  private static final int IDLE_LOOKS = 100;

  private final Driver driver;
  private final Platform platform;
  private final WorkerFolder workerFolder;
  private final @Nullable Duration limit;
  private final long start = System.nanoTime();
  private long reportedMillis;

  DriverWait(
      Driver driver, Platform platform, WorkerFolder workerFolder, @Nullable Duration limit) {
    this.driver = driver;
    this.platform = platform;
    this.workerFolder = workerFolder;
    this.limit = limit;
  }

  DriverEnd await() throws IOException, InterruptedException {
    int idleLooks = 0;
    while (true) {
      if (driver.mainEnd().isDone() && !platform.busy()) {
        DriverThreads threads = driver.threads();
        // A thread may have submitted a job just before it ended.
        if ((driver.exit().isDone() || threads.onlyDaemonsLeft() || idleLooks > IDLE_LOOKS)
            && !platform.busy()) {
          return driver.exit().getNow(driver.mainEnd().join());
        }
        idleLooks = threads.haveNothingToDo() ? idleLooks + 1 : 0;
      } else {
        idleLooks = 0;
      }
      long elapsedMillis =
          Duration.ofNanos(System.nanoTime() - start).minus(platform.overhead()).toMillis();
      if (limit != null && elapsedMillis > limit.toMillis()) {
        return new DriverEnd.TimedOut(
            limit, driver.threads().dump(), driver.mainEnd().isDone() && !platform.busy());
      }
      platform.look();
      reportProgress(elapsedMillis);
      pause();
    }
  }

  private void reportProgress(long elapsedMillis) throws IOException {
    if (elapsedMillis - reportedMillis >= PROGRESS_MILLIS) {
      reportedMillis = elapsedMillis;
      Optional<Progress> progress = platform.progress();
      if (progress.isPresent()) {
        workerFolder.put(progress.get());
      }
    }
  }

  private void pause() throws InterruptedException {
    if (driver.mainEnd().isDone()) {
      Thread.sleep(POLL_MILLIS);
    } else {
      driver.awaitMain(LOOK_MILLIS);
    }
  }
}
