package dev.partwise.worker;

import dev.partwise.job.DriverEnd;
import dev.partwise.job.Outcome;
import dev.partwise.job.Progress;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Where one driver's jobs run, and what can be seen of them there. */
public interface Platform {
  /** Returns Hadoop properties that the platform needs; the job's own are laid over them. */
  Map<String, String> settings();

  /** Returns the driver's arguments, with paths as they are on this platform. */
  List<String> arguments();

  /** Whether a submitted job has not ended yet. */
  boolean busy();

  /** Returns how far the latest unfinished job is. */
  Optional<Progress> progress();

  /** Whether the calling thread works for a map or reduce task. */
  boolean insideTask();

  /** Ends the watch, and returns what the run did. */
  Outcome finish(Duration time, DriverEnd end, List<String> printed) throws IOException;
}
