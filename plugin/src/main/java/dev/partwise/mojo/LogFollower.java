package dev.partwise.mojo;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.partwise.report.Console;
import dev.partwise.report.SafeText;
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
  private final Console console;
  private final ByteArrayOutputStream line = new ByteArrayOutputStream();
  private long position;

  LogFollower(Path log, Console console) {
    this.log = log;
    this.console = console;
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
          console.info(
              SafeText.line(
                  line.toString(UTF_8).stripTrailing().replace("\t", "  "),
                  MavenConsole.showsUnicode()));
          line.reset();
        } else if (line.size() < LONGEST_LINE_BYTES) {
          line.write(next);
        }
      }
    }
  }
}
