package dev.partwise.goal;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.partwise.report.ConsoleReport;
import java.io.BufferedInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;

/** Shows a log on the console while it is being written. */
final class LogFollower {
  private static final int LONGEST_LINE_BYTES = 2_000;

  private final Path log;
  private final ConsoleReport report;
  private final ByteArrayOutputStream line = new ByteArrayOutputStream();
  private long position;

  LogFollower(Path log, ConsoleReport report) {
    this.log = log;
    this.report = report;
  }

  void showNewLines() throws IOException {
    if (Files.notExists(log)) {
      return;
    }
    long end = Files.size(log);
    try (InputStream in = new BufferedInputStream(Files.newInputStream(log))) {
      in.skipNBytes(position);
      for (; position < end; position++) {
        int next = in.read();
        if (next == '\n') {
          report.line(line.toString(UTF_8).stripTrailing().replace("\t", "  "));
          line.reset();
        } else if (line.size() < LONGEST_LINE_BYTES) {
          line.write(next);
        }
      }
    }
  }
}
