package dev.partwise.run;

import dev.partwise.job.ClassPath;
import java.nio.file.Path;
import java.util.List;

/**
 * The options that are fixed when a worker JVM starts. A run can use any JVM with equal options.
 *
 * @param archivedJars the jars that come first on the class path and go into the class-data
 *     archive; empty if the class path must keep Maven's order
 * @param asciiDefault whether the default charset is US-ASCII
 * @param lacksJobJar whether the job's jar is left off the class path, as under {@code hadoop jar}
 * @param isForRepeats whether this is the second shared JVM, which shows whether a job's output
 *     changes from one JVM to the next
 */
record JvmOptions(
    ClassPath classPath,
    List<Path> archivedJars,
    Path workingFolder,
    Workload workload,
    boolean asciiDefault,
    boolean lacksJobJar,
    boolean isForRepeats) {
  /** Returns the options for an ordinary run of a job on its small test input. */
  static JvmOptions usual(ClassPath classPath, Path workingFolder) {
    return new JvmOptions(
        classPath, classPath.hadoop(), workingFolder, Workload.SAMPLE, false, false, false);
  }

  boolean inMavensOrder() {
    return archivedJars.isEmpty();
  }
}
