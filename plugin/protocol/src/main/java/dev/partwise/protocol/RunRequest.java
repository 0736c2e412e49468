package dev.partwise.protocol;

import java.io.Serializable;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What a worker JVM needs to know to run one driver.
 *
 * @param sharesJvm whether other jobs run in the same JVM; all requests to one worker agree on this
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
   * The driver to run, with its arguments and class path.
   *
   * @param jvmArguments the JVM arguments from the POM
   * @param environment the environment variables from the POM
   * @param classPath the class path entries that each job loads in its own class loader
   * @param project the class path entries that contain the project's own classes
   * @param shipped the class path entries that would be sent to a cluster with the job. They come
   *     after Hadoop's libraries, unless the job asks to have them first.
   * @param jar the jar for {@code hadoop jar}, followed by the class path entries that were
   *     unpacked from it; empty if the job is not run from a jar
   * @param movedPackages the original name of each package that was relocated in the jar
   * @param readers the class path entries with the libraries that read the output; empty if the
   *     JVM's own class path has them
   * @param recompiled whether the project's classes may be recompiled while the worker JVM is
   *     running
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
      List<String> readers,
      boolean recompiled,
      @Nullable Duration timeout,
      @Nullable Instant clock)
      implements Serializable {
    /** Returns the class path entries that are not sent to a cluster, because it provides them. */
    public List<String> provided() {
      return classPath.stream().filter(entry -> !shipped.contains(entry)).toList();
    }
  }

  /**
   * The driver's input and output.
   *
   * @param input the path or glob that the driver reads in place, or null if the input is copied
   * @param output the output path that is passed to the driver; relative to the working folder,
   *     unless the user overrides it
   * @param paths maps each path that is hard-coded in the driver to the local path that is used
   *     instead. The local path is absolute, or relative to the working folder.
   */
  public record Data(
      @Nullable String input,
      boolean inputOverridden,
      String output,
      boolean outputOverridden,
      Map<String, String> paths)
      implements Serializable {}

  /**
   * The paths of a job's log and folders in the user's project.
   *
   * @param folder the folder that receives the files of the driver's working folder after the run
   */
  public record Places(
      String folder, String log, String projectFolder, String runsFolder, String expectedFolder)
      implements Serializable {}

  /**
   * What the run must collect for the assertions in the POM.
   *
   * @param counters the names, without their groups, of the counters that assertions check
   * @param keepsPrinted whether an assertion checks the text that the driver prints
   */
  public record Checks(List<String> counters, boolean keepsPrinted) implements Serializable {}
}
