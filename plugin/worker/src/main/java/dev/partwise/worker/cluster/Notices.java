package dev.partwise.worker.cluster;

import dev.partwise.worker.driver.log.JobLog;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;

/**
 * Writes progress messages to a file, from which Maven prints them while the driver is still
 * running.
 */
record Notices(Path file) {
  synchronized void add(String line) {
    try {
      Files.writeString(file, line + "\n", StandardOpenOption.CREATE, StandardOpenOption.APPEND);
    } catch (IOException e) {
      JobLog.stackTrace("Cannot pass this message to the console: \"" + line + "\"", e);
    }
  }
}
