package dev.partwise.job;

import dev.partwise.protocol.Mode;
import java.nio.file.Path;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A goal's settings for the JVMs that run its jobs.
 *
 * @param argLine the JVM options, with their properties already replaced
 * @param jdkToolchain the requirements for a JDK toolchain, or null to use the JDK that runs the
 *     build
 * @param confDirectory the folder with a cluster's site files, as the user wrote it
 * @param jar the value of {@code hadoop.jar}
 */
public record JvmSettings(
    Mode mode,
    String argLine,
    Map<String, String> environment,
    @Nullable Map<String, String> jdkToolchain,
    @Nullable String confDirectory,
    @Nullable Path jar,
    Path cacheDirectory,
    boolean reuseForks,
    int forkCount,
    boolean debug,
    boolean speedHooks) {
  private static final int MOST_FORKS_BY_DEFAULT = 4;

  /**
   * Parses the {@code forkCount} parameter as Surefire does: a number, or a multiple of the cores
   * such as {@code 0.5C}.
   */
  public static int forkCount(@Nullable String text, int cores) {
    if (text == null) {
      return Math.min(cores, MOST_FORKS_BY_DEFAULT);
    }
    String count = text.strip();
    if (!count.matches("\\d{1,4}|\\d{0,4}\\.?\\d{1,4}C")) {
      throw new ConfigurationException(
          "forkCount must be a whole number such as 2, or a multiple of the cores such as 0.5C, not \""
              + text
              + "\".");
    }
    // In Surefire, 0 means running in Maven's own JVM. Jobs never run there, so 0 counts as 1.
    return Math.max(
        1,
        count.endsWith("C")
            ? (int) (Double.parseDouble(count.replace("C", "")) * cores)
            : Integer.parseInt(count));
  }
}
