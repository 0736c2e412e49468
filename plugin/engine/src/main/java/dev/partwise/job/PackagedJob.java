package dev.partwise.job;

import dev.partwise.protocol.Clue;
import dev.partwise.protocol.Outcome;
import java.io.IOException;
import java.util.Optional;

/** A job in the form in which {@code hadoop jar} would run it. */
public interface PackagedJob {
  /** The description of a packaged job when the build has made no jar. */
  String ONLY_VERSIONS =
      "only Hadoop's library versions were tested, because this build made no jar";

  ClassPath classPath();

  /** Returns the driver's class name, which may have been changed by relocation during shading. */
  String mainClass();

  /**
   * Returns the variant with the main class and the arguments that {@code hadoop jar} would start.
   */
  default Variant launching(Variant job) throws IOException {
    return job.on(classPath()).calling(mainClass(), job.plan().args(), job.plan().properties());
  }

  /** Returns a short description of what is tested, for the job's table of conditions. */
  String description();

  /**
   * Returns the reason, if there is one, why a difference from the plain run does not prove that
   * the job is faulty.
   *
   * @param packaged a run of the packaged job that differs from the plain run
   */
  Optional<String> distortion(Outcome packaged) throws IOException;

  /**
   * Returns the likely cause of a difference from the plain run, if one is known.
   *
   * @param packaged a run of the packaged job that differs from the plain run
   */
  Optional<Clue.Cause> cause(Outcome packaged) throws IOException;
}
