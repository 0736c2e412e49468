package dev.partwise.job;

import dev.partwise.protocol.Clue;
import dev.partwise.protocol.Outcome;
import java.io.IOException;
import java.util.Optional;

/** A job in the form in which {@code hadoop jar} would run it. */
public interface PackagedJob {
  /**
   * The message for a build that made no jar. It tells the user that the job was only tested with
   * the library versions that Hadoop ships.
   */
  String ONLY_VERSIONS =
      "only Hadoop's library versions were tested, because this build made no jar";

  ClassPath classPath();

  /** Returns the driver's class name, which may have been changed by relocation during shading. */
  String mainClass();

  /**
   * Returns a copy of the given run that uses the main class and the arguments which {@code hadoop
   * jar} would use.
   */
  default Variant launching(Variant job) throws IOException {
    return job.on(classPath()).calling(mainClass(), job.plan().args(), job.plan().properties());
  }

  /**
   * Returns a few words on what running this packaged job tests. They are shown in the console's
   * table of cluster conditions.
   */
  String description();

  /**
   * Returns a reason, if there is one, to doubt that the packaged job is faulty although its result
   * differs.
   *
   * @param packaged the outcome of the packaged job, which differs from the outcome on Maven's
   *     class path
   */
  Optional<String> distortion(Outcome packaged) throws IOException;

  /**
   * Returns the likely reason why the packaged job had a different result, if one is known.
   *
   * @param packaged the outcome of the packaged job, which differs from the outcome on Maven's
   *     class path
   */
  Optional<Clue.Cause> cause(Outcome packaged) throws IOException;
}
