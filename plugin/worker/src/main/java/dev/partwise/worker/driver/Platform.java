package dev.partwise.worker.driver;

import dev.partwise.protocol.DriverEnd;
import dev.partwise.protocol.Outcome;
import dev.partwise.protocol.Progress;
import dev.partwise.worker.hook.RunContext;
import dev.partwise.worker.hook.jdk.JdkCalls;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Optional;

/**
 * The place where a driver's jobs run, either local mode or a cluster, and the worker's means of
 * observing them there.
 */
public interface Platform {
  /**
   * Creates the {@link Platform} for one run of a driver, and registers the objects that it needs
   * in the {@code RunContext}.
   */
  interface Opener {
    Platform open(RunContext run) throws IOException;
  }

  /**
   * Returns how long the driver has waited for Partwise's own work, such as uploading the input to
   * a cluster.
   */
  Duration overhead();

  /** Returns the listeners to notify of the driver's calls to the JDK. */
  default List<JdkCalls.Listener> guards() {
    return List.of();
  }

  /** Called several times a second while the driver runs. */
  default void look() {}

  /** Whether a submitted job has not ended yet. */
  boolean busy();

  /** Returns the progress of the most recent job that is still running. */
  Optional<Progress> progress();

  /**
   * Called on {@code System.exit}. If the calling thread belongs to a job, this fails that job and
   * does not return normally.
   */
  void failJobOnExit(int status);

  /** Stops observing the driver's jobs, and returns the outcome of the run. */
  Outcome finish(Duration time, DriverEnd end, List<String> printed) throws IOException;
}
