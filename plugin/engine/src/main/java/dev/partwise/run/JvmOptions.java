package dev.partwise.run;

import dev.partwise.job.ClassPath;
import java.nio.file.Path;
import java.util.List;

/**
 * What is fixed when a worker's JVM starts. Any JVM with the same options can take a run.
 *
 * @param archivedJars the jars that come first on its class path, and that a class-data archive is
 *     made of; none if the class path has to keep Maven's order
 * @param asciiDefault whether its default charset is US-ASCII
 * @param lacksJobJar whether the job's jar is missing from its class path, as under {@code hadoop
 *     jar}
 */
record JvmOptions(
    ClassPath classPath,
    List<Path> archivedJars,
    Path workingFolder,
    Workload workload,
    boolean asciiDefault,
    boolean lacksJobJar) {
  /** Returns those for the plain run of a job on its sample. */
  static JvmOptions usual(ClassPath classPath, Path workingFolder) {
    return new JvmOptions(
        classPath, classPath.hadoop(), workingFolder, Workload.SAMPLE, false, false);
  }

  boolean inMavensOrder() {
    return archivedJars.isEmpty();
  }
}
