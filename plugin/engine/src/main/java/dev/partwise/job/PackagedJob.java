package dev.partwise.job;

import dev.partwise.protocol.Clue;
import dev.partwise.protocol.Outcome;
import java.io.IOException;
import java.util.Optional;

/** One job as {@code hadoop jar} would get it. */
public interface PackagedJob {
  /** Describes a shipment without a jar. */
  String ONLY_VERSIONS = "only versions were tried, as this build made no jar";

  ClassPath classPath();

  /** Returns the driver's name, which relocation may have changed. */
  String mainClass();

  /**
   * Returns the variant with the main class and the arguments that {@code hadoop jar} would start.
   */
  default Variant launching(Variant job) throws IOException {
    return job.on(classPath()).calling(mainClass(), job.plan().args(), job.plan().properties());
  }

  /** Returns what is tried, for the job's table. */
  String description();

  /** Takes a run that differs from the plain one, and returns why that proves nothing. */
  Optional<String> distortion(Outcome packaged) throws IOException;

  /** Takes a run that differs from the plain one, and returns what may account for that. */
  Optional<Clue.Cause> cause(Outcome packaged) throws IOException;
}
