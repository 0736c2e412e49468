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

  /**
   * Returns the outcome of a run, with facts added about the libraries that the job used. Later
   * checks use them, for example to warn of a library that a cluster would lack.
   */
  default Outcome explain(Variant variant, Outcome outcome) throws IOException {
    return outcome;
  }

  /**
   * Whether the job could behave differently when it runs from its jar on a cluster. That is so if
   * the build packs dependencies into the jar, or if the job used a library that Hadoop has in
   * another version.
   */
  default boolean packagingMatters(JobPlan plan, Outcome plain) throws IOException {
    return false;
  }

  /**
   * Returns whether {@link #packagingMatters} for some jobs, as far as that is known before any job
   * has run.
   */
  default boolean packagingMayMatter() throws IOException {
    return false;
  }

  /**
   * Returns the job as it would be packaged for a cluster. Returns empty if the build has no jar
   * and the job has already run with the library versions that Hadoop ships. Another run would then
   * test nothing new.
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
