package dev.partwise.run;

import java.io.IOException;
import java.io.InterruptedIOException;
import java.io.OutputStream;
import java.time.Duration;
import java.util.concurrent.TimeUnit;

/** A child process that is stopped, along with its descendants, when Maven shuts down. */
public final class Child implements AutoCloseable {
  private static final Duration KILL_LIMIT = Duration.ofSeconds(10);

  /** How long a process is given to exit by itself after its standard input is closed. */
  static final Duration INTERRUPT_GRACE = Duration.ofSeconds(2);

  private final Process process;
  private final Thread shutdownHook;

  Child(ProcessBuilder builder) throws IOException {
    this(builder, INTERRUPT_GRACE, () -> {});
  }

  /**
   * Starts the process.
   *
   * @param afterInterrupt cleans up after the process if Maven is interrupted
   */
  Child(ProcessBuilder builder, Duration interruptGrace, Runnable afterInterrupt)
      throws IOException {
    process = builder.start();
    shutdownHook =
        new Thread(
            () -> {
              stop(interruptGrace);
              afterInterrupt.run();
            },
            "stop-worker");
    try {
      Runtime.getRuntime().addShutdownHook(shutdownHook);
    } catch (IllegalStateException e) {
      process.destroyForcibly();
      afterInterrupt.run();
      throw new IOException("The build was interrupted", e);
    }
  }

  /** Runs a program that reads no input, and returns its exit status. */
  public static int runToItsEnd(ProcessBuilder builder) throws IOException {
    try (Child child = new Child(builder, Duration.ZERO, () -> {})) {
      child.input().close();
      child.endsWithin(Duration.ofNanos(Long.MAX_VALUE));
      return child.status();
    }
  }

  long pid() {
    return process.pid();
  }

  OutputStream input() {
    return process.getOutputStream();
  }

  boolean endsWithin(Duration time) throws InterruptedIOException {
    try {
      return process.waitFor(time.toNanos(), TimeUnit.NANOSECONDS);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new InterruptedIOException("The build was interrupted");
    }
  }

  /** Returns the exit status, or -1 if the process still runs. */
  int status() {
    return process.isAlive() ? -1 : process.exitValue();
  }

  /**
   * Closes the process's standard input, and kills the process and its descendants if it has not
   * exited within {@code grace}.
   */
  void stop(Duration grace) {
    try {
      try {
        input().close();
      } catch (IOException e) {
        // Closing the input failed because the process has already exited, which is the aim
        // anyway.
      }
      if (!endsWithin(grace)) {
        kill();
        endsWithin(KILL_LIMIT);
      }
    } catch (InterruptedIOException e) {
      kill();
    }
  }

  @Override
  public void close() {
    stop(Duration.ZERO);
    try {
      Runtime.getRuntime().removeShutdownHook(shutdownHook);
    } catch (IllegalStateException e) {
      // The shutdown hook cannot be removed, because Maven is already shutting down. That is
      // harmless: the hook will find the process stopped.
    }
  }

  private void kill() {
    process.descendants().forEach(ProcessHandle::destroyForcibly);
    process.destroyForcibly();
  }
}
