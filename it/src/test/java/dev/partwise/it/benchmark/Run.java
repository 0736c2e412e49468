package dev.partwise.it.benchmark;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * One run of a command. Memory is the peak resident size in MB, from Linux's {@code /proc}.
 *
 * @param childMemory the most that its child processes held at one time
 */
record Run(int status, double seconds, double ownMemory, double childMemory) {
  private static final long SAMPLE_MILLIS = 50;
  private static final Pattern NOW = Pattern.compile("VmRSS:\\s*(\\d+) kB");
  private static final Pattern PEAK = Pattern.compile("VmHWM:\\s*(\\d+) kB");

  static Run of(ProcessBuilder command, Path log) throws IOException, InterruptedException {
    command.redirectErrorStream(true).redirectOutput(log.toFile());
    long start = System.nanoTime();
    Process process = command.start();
    CompletableFuture<Long> end = process.onExit().thenApply(ended -> System.nanoTime());
    double own = 0;
    double children = 0;
    while (!process.waitFor(SAMPLE_MILLIS, TimeUnit.MILLISECONDS)) {
      own = Math.max(own, peakMemory(process.toHandle()));
      children = Math.max(children, childMemory(process));
    }
    return new Run(process.exitValue(), (end.join() - start) / 1e9, own, children);
  }

  /**
   * Sums the memory of the child processes. Skips a child that is still starting, because it
   * reports its parent's command and memory.
   */
  private static double childMemory(Process parent) {
    return parent
        .children()
        .filter(child -> !child.info().commandLine().equals(parent.info().commandLine()))
        .mapToDouble(Run::peakMemory)
        .sum();
  }

  /** Returns the resident size now, of a process and its children. */
  static double memoryNow(ProcessHandle process) {
    return memory(process, NOW) + process.children().mapToDouble(child -> memory(child, NOW)).sum();
  }

  private static double peakMemory(ProcessHandle process) {
    return memory(process, PEAK);
  }

  private static double memory(ProcessHandle process, Pattern kind) {
    try {
      Matcher size = kind.matcher(Files.readString(Path.of("/proc/" + process.pid() + "/status")));
      return size.find() ? Long.parseLong(size.group(1)) / 1024.0 : 0;
    } catch (IOException endedMeanwhile) {
      return 0;
    }
  }
}
