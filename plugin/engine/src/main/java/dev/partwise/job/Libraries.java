package dev.partwise.job;

import dev.partwise.protocol.Outcome;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/**
 * What the build knows about a module's dependencies, and about how its jobs are packaged for a
 * cluster.
 */
public interface Libraries {
  /** The implementation for jobs that depend only on Hadoop and are not packaged into a jar. */
  Libraries NONE = new Libraries() {};

  /** Returns the project's source folders, starting with those of the job's own module. */
  default List<Path> sourceFolders() {
    return List.of();
  }

  /** Returns the outcome with added observations about the libraries that the job used. */
  default Outcome explain(Variant variant, Outcome outcome) throws IOException {
    return outcome;
  }

  /**
   * Whether the packaged job could behave differently: the build packs dependencies into its jar,
   * or the job used a library that Hadoop has in another version.
   */
  default boolean packagingMatters(JobPlan plan, Outcome plain) throws IOException {
    return false;
  }

  /**
   * Returns the job as it would be packaged for a cluster. Returns empty if there is nothing to
   * test, because the build has no jar and the plain run already used Hadoop's own library
   * versions.
   */
  default Optional<PackagedJob> packaged(JobPlan plan, Outcome plain) throws IOException {
    return Optional.empty();
  }

  /** Returns the job as it is packaged in a jar from another build, such as an earlier release. */
  default PackagedJob release(Path jar, JobPlan plan, Outcome plain) throws IOException {
    throw new IOException(
        "The dependencies of " + jar + " can only be determined in a Maven build.");
  }
}
