package dev.partwise.job;

import dev.partwise.protocol.Outcome;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/**
 * What the build knows of a module's libraries, and of the form in which its jobs reach a cluster.
 */
public interface Libraries {
  /** For jobs that depend on nothing but Hadoop, and are not packed. */
  Libraries NONE = new Libraries() {};

  /**
   * Returns where the sources of the project's classes are, those of the job's own module first.
   */
  default List<Path> sourceFolders() {
    return List.of();
  }

  /** Returns an outcome with the observations that rest on the libraries. */
  default Outcome explain(Variant variant, Outcome outcome) throws IOException {
    return outcome;
  }

  /**
   * Whether the build packs dependencies, or a job has used a library that Hadoop has in another
   * version.
   */
  default boolean packagingMatters(JobPlan plan, Outcome plain) throws IOException {
    return false;
  }

  /** Returns nothing if this build has no jar, and the plain run had Hadoop's own versions. */
  default Optional<PackagedJob> packaged(JobPlan plan, Outcome plain) throws IOException {
    return Optional.empty();
  }

  /** Returns a job as another jar than this build's has it. */
  default PackagedJob release(Path jar, JobPlan plan, Outcome plain) throws IOException {
    throw new IOException("Only a Maven build knows what " + jar + " depends on");
  }
}
