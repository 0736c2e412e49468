package dev.partwise.protocol;

import java.io.Serializable;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What a worker needs to know to run one driver.
 *
 * @param sharesJvm whether other jobs run in the same JVM, which is the same for all its requests
 * @param cluster null in local mode
 */
public record RunRequest(
    Program program,
    Data data,
    Places places,
    Checks checks,
    Permissions permissions,
    RunConditions conditions,
    boolean sharesJvm,
    @Nullable ClusterRequest cluster)
    implements Serializable {
  /**
   * What is run.
   *
   * @param jvmArguments those that the POM gives, as are the variables of {@code environment}
   * @param classPath the part of the class path that each job loads for itself
   * @param project the entries that hold the project's own classes
   * @param shipped what a packaged job may ask to have ahead of Hadoop's libraries
   * @param jar the jar for {@code hadoop jar} and the entries that were unpacked from it, or none
   * @param movedPackages the original name of each package that the jar has relocated
   * @param recompiled whether those classes may be compiled again while the worker lives
   */
  public record Program(
      String mainClass,
      List<String> args,
      Map<String, String> properties,
      List<String> jvmArguments,
      Map<String, String> environment,
      List<String> classPath,
      List<String> project,
      List<String> shipped,
      List<String> jar,
      Map<String, String> movedPackages,
      boolean recompiled,
      @Nullable Duration timeout,
      @Nullable Instant clock)
      implements Serializable {}

  /**
   * What it reads and writes.
   *
   * @param input the path or glob that the driver reads in place, if it does
   * @param output as the driver is given it: relative to the working folder, unless it is
   *     overridden
   * @param paths the declared stand-ins, each absolute or relative to the working folder
   */
  public record Data(
      @Nullable String input,
      boolean inputOverridden,
      String output,
      boolean outputOverridden,
      Map<String, String> paths)
      implements Serializable {}

  /**
   * Where the project keeps the job's files.
   *
   * @param folder where the working folder's files are moved after the run
   */
  public record Places(
      String folder, String log, String projectFolder, String runsFolder, String expectedFolder)
      implements Serializable {}

  /**
   * What the checks need of the run.
   *
   * @param counters the names, without their groups, of the counters that rules ask for
   * @param keepsPrinted whether a rule needs all that the driver prints
   */
  public record Checks(List<String> counters, boolean keepsPrinted) implements Serializable {}
}
