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

/** Where one driver's jobs run, and what can be seen of them there. */
public interface Platform {
  /** Readies a platform for one run, and adds to that what its hooks need. */
  interface Opener {
    Platform open(RunContext run) throws IOException;
  }

  /** Returns how long the driver has waited for work of the plugin's, such as copying its input. */
  Duration overhead();

  /** Returns what has to hear of the driver's calls into the JDK. */
  default List<JdkCalls.Listener> guards() {
    return List.of();
  }

  /** Is called several times a second while the driver runs. */
  default void look() {}

  /** Whether a submitted job has not ended yet. */
  boolean busy();

  /** Returns how far the latest unfinished job is. */
  Optional<Progress> progress();

  /** Fails the job that the calling thread works for, if there is one, and then does not return. */
  void failJobOnExit(int status);

  /** Stops observing, and returns what the run did. */
  Outcome finish(Duration time, DriverEnd end, List<String> printed) throws IOException;
}
