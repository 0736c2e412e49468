package dev.partwise.job;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/**
 * The version of a job that {@code hadoop:compare} compares the current code with. It is either a
 * folder with existing output, or a jar or git revision that is run to produce the output.
 */
public sealed interface Against {
  /**
   * Supplies the folder, jar or git revision to compare with. It is called only when needed,
   * because a revision has to be built first.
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
   * A git commit whose jobs are compared with those of the working tree. The commit and the working
   * tree are each copied to a separate folder and built there.
   *
   * @param current the class path of the working tree's build
   * @param plans the jobs as the commit's POM declares them
   * @param roots the root folders of the commit's copy, the working tree's copy and the repository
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
