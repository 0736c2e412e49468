package dev.partwise.job;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/**
 * The other side of {@code hadoop:compare}: the folder, jar or revision that supplies the output to
 * compare with.
 */
public sealed interface Against {
  /**
   * Resolves the other side of a comparison on demand, because a revision has to be built first.
   */
  interface Resolver {
    Against resolve() throws IOException;
  }

  /** Returns the name by which messages refer to this folder, jar or revision. */
  String name();

  /** A folder, or a single file, that already contains the output to compare with. */
  record Folder(@Override String name, Path path) implements Against {}

  record Jar(@Override String name, Path path) implements Against {}

  /**
   * A commit to compare with. Both the commit and the working tree are built from a copy of their
   * sources.
   *
   * @param current the class path of the working tree's build
   * @param plans the jobs that the commit declares, with its own driver, arguments and properties
   * @param roots the paths of the repository and of the two copies
   * @param otherJvmSettings whether the commit's POM has a different {@code argLine} or different
   *     {@code environmentVariables}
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
