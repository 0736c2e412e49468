package dev.partwise.run;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/**
 * Finds what a driver has started and left running. Once a worker is dead, its children are
 * nobody's descendants, but they still have the mark that they inherited in their environment.
 */
final class StrayProcesses {

  static final String VARIABLE = "PARTWISE_WORKER";

  private StrayProcesses() {}

  /** Kills the processes that have this mark. Only Linux shows a process's environment. */
  static void kill(String mark) {
    kill(mark, -1);
  }

  /** Does the same, but spares the worker itself. */
  static void kill(String mark, long workerPid) {
    String entry = VARIABLE + "=" + mark + "\0";
    ProcessHandle.allProcesses()
        .filter(process -> process.pid() != workerPid && environment(process).contains(entry))
        .forEach(ProcessHandle::destroyForcibly);
  }

  private static String environment(ProcessHandle process) {
    try {
      return Files.readString(Path.of("/proc/" + process.pid() + "/environ"), ISO_8859_1);
    } catch (IOException e) {
      // It has ended, or is another user's.
      return "";
    }
  }
}
