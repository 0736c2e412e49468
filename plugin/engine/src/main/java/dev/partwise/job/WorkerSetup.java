package dev.partwise.job;

import dev.partwise.protocol.Mode;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * How to start the worker JVMs that run a project's jobs.
 *
 * @param jvmArguments the user's JVM options, which take precedence over the plugin's
 * @param runsFolder the parent of the jobs' folders, {@code target/hadoop}
 * @param cacheFolder where prepared files are kept between builds
 * @param buildStart when this build started, to tell its files from those left by an earlier build
 * @param forkCount how many JVMs may run at the same time
 * @param speedHooks false to disable the changes to Hadoop's classes that only make it run faster
 * @param cluster the cluster to run on, or null in local mode
 */
public record WorkerSetup(
    Path javaHome,
    List<String> jvmArguments,
    Map<String, String> environment,
    ClassPath classPath,
    Path projectFolder,
    Path runsFolder,
    Path cacheFolder,
    Instant buildStart,
    boolean reuseForks,
    int forkCount,
    boolean debug,
    boolean speedHooks,
    @Nullable ClusterSetup cluster) {

  /** The address at which a worker waits for a debugger. */
  public static final String DEBUG_ADDRESS = "localhost:5005";

  public WorkerSetup on(ClassPath other) {
    return new WorkerSetup(
        javaHome,
        jvmArguments,
        environment,
        other,
        projectFolder,
        runsFolder,
        cacheFolder,
        buildStart,
        reuseForks,
        forkCount,
        debug,
        speedHooks,
        cluster);
  }

  /**
   * Whether each JVM listens on a fixed port, for a debugger or for JMX, so that only one JVM can
   * run at a time.
   */
  public boolean holdsAPort() {
    return debug
        || Stream.of("-agentlib:jdwp", "-Xrunjdwp", "-Dcom.sun.management.jmxremote.port")
            .anyMatch(this::hasArgument);
  }

  /**
   * Returns how many JVMs may run in the background, in addition to the JVM that runs the current
   * job.
   */
  public int furtherJvms() {
    return holdsAPort() ? 0 : forkCount - 1;
  }

  public Mode mode() {
    return cluster == null ? Mode.LOCAL : cluster.mode();
  }

  /**
   * Returns the user's JVM options, from {@code argLine} and from environment variables such as
   * {@code JAVA_TOOL_OPTIONS}.
   */
  public List<String> usersOptions() {
    List<String> options = new ArrayList<>();
    for (String name : List.of("JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS", "_JAVA_OPTIONS")) {
      String value = environment.getOrDefault(name, System.getenv(name));
      if (value != null) {
        options.addAll(List.of(value.split("[\\s\"']+", -1)));
      }
    }
    options.addAll(jvmArguments);
    return options;
  }

  public boolean hasArgument(String prefix) {
    return usersOptions().stream().anyMatch(argument -> argument.startsWith(prefix));
  }
}
