package dev.partwise.run;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/**
 * Kills the processes that a driver started and left running. They are found by an environment
 * variable that they inherited from the worker JVM, because a dead worker's descendants can no
 * longer be listed.
 */
final class StrayProcesses {

  static final String VARIABLE = "PARTWISE_WORKER";

  private StrayProcesses() {}

  /**
   * Kills the processes that inherited {@code mark} in an environment variable from a worker JVM.
   * This only works on Linux, where {@code /proc} shows a process's environment.
   */
  static void kill(String mark) {
    kill(mark, -1);
  }

  /**
   * Kills the processes that have {@code mark} in an environment variable, which they inherited
   * from a worker JVM. The worker JVM itself is not killed.
   */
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
      // The environment cannot be read, because the process has exited or belongs to another
      // user. Such a process need not be killed.
      return "";
    }
  }
}
