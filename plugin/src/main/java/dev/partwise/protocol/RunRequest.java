package dev.partwise.protocol;

import dev.partwise.model.Trial;
import java.io.Serializable;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * What a worker needs to know to run one driver.
 *
 * @param jvmSettings the JVM arguments and the values of the environment variables that the POM
 *     gives
 * @param classPath the part of the class path that each job loads for itself
 * @param input the path or glob that the driver reads in place, if it does
 * @param output as the driver is given it: relative to the working folder, unless it is overridden
 * @param folder where the working folder's files are moved after the run
 * @param counters the names, without their groups, of the counters that rules ask for
 * @param paths the declared stand-ins, each absolute or relative to the working folder
 * @param keepsPrinted whether a rule needs all that the driver prints
 * @param cluster null in local mode
 */
public record RunRequest(
    String mainClass,
    List<String> args,
    Map<String, String> properties,
    List<String> jvmSettings,
    List<String> classPath,
    @Nullable Duration timeout,
    Set<String> allowed,
    @Nullable String input,
    boolean inputOverridden,
    String output,
    boolean outputOverridden,
    String folder,
    String log,
    String projectFolder,
    String runsFolder,
    String expectedFolder,
    List<String> counters,
    Map<String, String> paths,
    boolean keepsPrinted,
    Trial trial,
    @Nullable ClusterRequest cluster)
    implements Serializable {}
