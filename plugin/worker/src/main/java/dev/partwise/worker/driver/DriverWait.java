package dev.partwise.worker.driver;

import static java.util.Objects.requireNonNull;

import dev.partwise.protocol.DriverEnd;
import dev.partwise.protocol.Progress;
import dev.partwise.protocol.WorkerFolder;
import dev.partwise.worker.driver.classloading.Exits;
import java.io.IOException;
import java.time.Duration;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Waits until a driver is done: its {@code main}, its jobs, threads that still have work, and its
 * shutdown hooks.
 */
final class DriverWait {
  private static final long PROGRESS_MILLIS = 500;
  private static final long LOOK_MILLIS = 100;
  private static final long POLL_MILLIS = 2;

  /**
   * How many polls in a row must find the threads idle. One is not enough: a thread that was just
   * given work still looks idle until it is scheduled.
   */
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

  DriverEnd await(ExitTasks exitTasks) throws IOException, InterruptedException {
    DriverEnd end = awaitThreads();
    if (end instanceof DriverEnd.TimedOut) {
      return end;
    }
    for (Thread hook : exitTasks.startHooks(driver.threads().group())) {
      while (hook.isAlive() && !Exits.isHeld(hook)) {
        hook.join(LOOK_MILLIS);
        if (isOverdue()) {
          return timedOut(DriverEnd.Stage.SHUTDOWN_HOOKS);
        }
      }
    }
    exitTasks.deleteFiles();
    return end;
  }

  private DriverEnd awaitThreads() throws IOException, InterruptedException {
    int idleLooks = 0;
    while (true) {
      if (driver.mainEnd().isDone() && !platform.busy()) {
        DriverThreads threads = driver.threads();
        // Check busy() again, because a thread may have submitted a job just before it ended.
        if ((driver.exit().isDone() || threads.onlyDaemonsLeft() || idleLooks > IDLE_LOOKS)
            && !platform.busy()) {
          return driver.exit().getNow(driver.mainEnd().join());
        }
        idleLooks = threads.haveNothingToDo() ? idleLooks + 1 : 0;
      } else {
        idleLooks = 0;
      }
      if (isOverdue()) {
        return timedOut(
            driver.mainEnd().isDone() && !platform.busy()
                ? DriverEnd.Stage.OTHER_THREADS
                : DriverEnd.Stage.MAIN);
      }
      platform.look();
      reportProgress(elapsed().toMillis());
      pause();
    }
  }

  private Duration elapsed() {
    return Duration.ofNanos(System.nanoTime() - start).minus(platform.overhead());
  }

  private boolean isOverdue() {
    return limit != null && elapsed().compareTo(limit) > 0;
  }

  private DriverEnd timedOut(DriverEnd.Stage stage) {
    return new DriverEnd.TimedOut(requireNonNull(limit), driver.threads().dump(), stage);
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
