package dev.partwise.worker.cluster;

import dev.partwise.worker.driver.log.JobLog;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;

/** Lines for the console, which Maven shows while the driver still runs. */
record Notices(Path file) {
  synchronized void add(String line) {
    try {
      Files.writeString(file, line + "\n", StandardOpenOption.CREATE, StandardOpenOption.APPEND);
    } catch (IOException e) {
      JobLog.stackTrace("Cannot show \"" + line + "\"", e);
    }
  }
}
