package dev.partwise.run;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;

/**
 * Reads the output that a worker JVM wrote natively rather than through {@code System.out}, such as
 * the reason for a crash.
 */
final class JvmOutput {
  private static final int KEPT_BYTES = 64 << 10;
  private static final int SHOWN_LINES = 12;

  private JvmOutput() {}

  /** Appends the end of the JVM's output to a job's log, and returns the last lines. */
  static List<String> handOver(Path output, Path log) throws IOException {
    Files.write(log, tail(output), StandardOpenOption.CREATE, StandardOpenOption.APPEND);
    return lastLines(output);
  }

  private static byte[] tail(Path output) throws IOException {
    try (InputStream in = Files.newInputStream(output)) {
      in.skipNBytes(Math.max(0, Files.size(output) - KEPT_BYTES));
      return in.readNBytes(KEPT_BYTES);
    }
  }

  static List<String> lastLines(Path output) throws IOException {
    List<String> lines =
        new String(tail(output), UTF_8).lines().filter(line -> !line.isBlank()).toList();
    return List.copyOf(lines.subList(Math.max(0, lines.size() - SHOWN_LINES), lines.size()));
  }
}
