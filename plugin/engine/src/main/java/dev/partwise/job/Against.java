package dev.partwise.job;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/** Where the other output of a comparison comes from. */
public sealed interface Against {
  /** Finds it, which for a revision may take a build. */
  interface Resolver {
    Against resolve() throws IOException;
  }

  /** Returns what messages call it. */
  String name();

  /** A folder, or a single file, that holds the output already. */
  record Folder(@Override String name, Path path) implements Against {}

  record Jar(@Override String name, Path path) implements Against {}

  /**
   * A commit and the working tree, each built from a copy of its sources.
   *
   * @param current the class path of the working tree's build
   * @param plans the jobs that the revision declares, with its own driver, arguments and properties
   * @param roots where the repository and the two copies are
   * @param otherJvmSettings whether its POM has another {@code argLine} or other {@code
   *     environmentVariables}
   */
  record Revision(
      @Override String name,
      ClassPath classPath,
      ClassPath current,
      List<JobPlan> plans,
      List<Path> roots,
      boolean otherJvmSettings)
      implements Against {}
}
