package dev.partwise.run;

import dev.partwise.job.ClassPath;
import java.nio.file.Path;

/**
 * What is fixed when a worker's JVM starts. Any JVM with the same options can take a run.
 *
 * @param inMavensOrder whether the class path keeps Maven's order, because the project replaces
 *     some of Hadoop's files. No class-data archive fits that.
 * @param asciiDefault whether its default charset is US-ASCII
 * @param lacksJobJar whether the job's jar is missing from its class path, as under {@code hadoop
 *     jar}
 */
record JvmOptions(
    ClassPath classPath,
    Path workingFolder,
    Workload workload,
    boolean inMavensOrder,
    boolean asciiDefault,
    boolean lacksJobJar) {
  /** Returns those for the plain run of a job on its sample. */
  static JvmOptions usual(ClassPath classPath, Path workingFolder) {
    return new JvmOptions(classPath, workingFolder, Workload.SAMPLE, false, false, false);
  }
}
