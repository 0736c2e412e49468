package dev.partwise.worker.finding;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.partwise.worker.driver.settings.TaskJvm;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.apache.hadoop.util.VersionInfo;

/** Starts a JVM to find out whether it accepts the given command-line options. */
final class JvmStart {
  /**
   * Matches the JVM options that are safe to test by starting a JVM on this machine. Any other
   * option may load code, or refer to a file or a port that exists only on the cluster.
   */
  private static final Pattern SAFE =
      Pattern.compile("-(?i:X(m[xsn]|ss))\\S*|-server|-XX:[+-]\\w+|-XX:\\w+=[\\w.]*|[\\w.]+");

  /**
   * Matches JVM options that are not tested on this machine, because they depend on the hardware or
   * would make the test JVM wait.
   */
  private static final Pattern OF_THE_MACHINE =
      Pattern.compile("-XX:.*(PreTouch|Pages|NUMA|PauseAt|Flight).*");

  private static final Pattern LACKS_MEMORY =
      Pattern.compile("(?i)could not reserve|insufficient memory|unable to allocate");
  private static final Map<List<String>, Optional<String>> ANSWERS = new ConcurrentHashMap<>();
  private static final long PATIENCE_SECONDS = 20;

  private JvmStart() {}

  /** Returns the JVM's error message if it refuses to start with these options, or else empty. */
  static Optional<String> refusal(String options) {
    List<String> asked = new ArrayList<>();
    boolean followsSkipped = false;
    for (String word : TaskJvm.withoutProperties(options).strip().split("\\s+", -1)) {
      // If an option is skipped as unsafe, also skip a following word without a dash. That
      // word may be the option's value, as in --add-modules java.sql.
      followsSkipped = !SAFE.matcher(word).matches() || (followsSkipped && !word.startsWith("-"));
      if (!followsSkipped && !OF_THE_MACHINE.matcher(word).matches()) {
        asked.add(word);
      }
    }
    return asked.isEmpty() ? Optional.empty() : ANSWERS.computeIfAbsent(asked, JvmStart::ask);
  }

  private static Optional<String> ask(List<String> options) {
    List<String> command =
        new ArrayList<>(
            List.of(Path.of(System.getProperty("java.home"), "bin", "java").toString()));
    // A cluster with an older Hadoop runs an older Java, which accepts options that this JVM no
    // longer knows. So unknown options are not reported.
    if (VersionInfo.getVersion().matches("(2|3\\.[0-4])\\..*")) {
      command.add("-XX:+IgnoreUnrecognizedVMOptions");
    }
    command.addAll(options);
    command.addAll(List.of("-XX:-CreateCoredumpOnCrash", "-version"));
    ProcessBuilder java =
        new ProcessBuilder(command)
            .redirectErrorStream(true)
            .directory(new File(System.getProperty("java.io.tmpdir")));
    java.environment()
        .keySet()
        .removeAll(Set.of("JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS", "_JAVA_OPTIONS"));
    try {
      Path output = Files.createTempFile("options", ".log");
      Process jvm = java.redirectOutput(output.toFile()).start();
      int status =
          jvm.waitFor(PATIENCE_SECONDS, TimeUnit.SECONDS)
              ? jvm.exitValue()
              : jvm.destroyForcibly().waitFor();
      String said = new String(Files.readAllBytes(output), UTF_8);
      Files.delete(output);
      return status != 1 || LACKS_MEMORY.matcher(said).find()
          ? Optional.empty()
          : Optional.of(
              said.lines()
                  .filter(line -> !line.isBlank() && !line.contains("warning:"))
                  .limit(2)
                  .collect(Collectors.joining(": ")));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      return Optional.empty();
    }
  }
}
