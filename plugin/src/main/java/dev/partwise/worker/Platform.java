package dev.partwise.worker;

import dev.partwise.job.DriverEnd;
import dev.partwise.job.Outcome;
import dev.partwise.job.Progress;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Optional;

/** Where one driver's jobs run, and what can be seen of them there. */
public interface Platform {
  /** Returns how long the driver has waited for work of the plugin's, such as copying its input. */
  Duration overhead();

  /** Whether a submitted job has not ended yet. */
  boolean busy();

  /** Returns how far the latest unfinished job is. */
  Optional<Progress> progress();

  /** Fails the job that the calling thread works for, if there is one, and then does not return. */
  void failJobOnExit(int status);

  /** Ends the watch, and returns what the run did. */
  Outcome finish(Duration time, DriverEnd end, List<String> printed) throws IOException;
}
