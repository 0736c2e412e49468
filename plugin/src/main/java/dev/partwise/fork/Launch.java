package dev.partwise.fork;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/**
 * How to start a project's workers.
 *
 * @param jvmArguments the user's own, which win over the plugin's
 * @param hadoopJars Hadoop and what it depends on, shared by all jobs of a worker
 * @param jobClassPath the rest of the test class path, loaded anew for each job
 * @param runsFolder what holds the jobs' folders, {@code target/hadoop}
 * @param cacheFolder where prepared files are kept between builds
 */
public record Launch(
    Path javaHome,
    List<String> jvmArguments,
    Map<String, String> environment,
    List<Path> hadoopJars,
    List<Path> jobClassPath,
    Path runsFolder,
    Path cacheFolder,
    boolean reuseForks,
    boolean debug) {

  /** The address at which a worker waits for a debugger. */
  public static final String DEBUG_ADDRESS = "localhost:5005";

  boolean hasArgument(String prefix) {
    return jvmArguments.stream().anyMatch(argument -> argument.startsWith(prefix));
  }
}
