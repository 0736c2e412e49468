package dev.partwise.protocol;

import java.io.Serializable;
import java.time.Duration;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** How a driver's {@code main} came to its end. */
public sealed interface DriverEnd extends Serializable {
  /** It called {@code System.exit}, or it returned, which counts as status 0. */
  record Exited(int status) implements DriverEnd {}

  record Threw(Thrown thrown) implements DriverEnd {}

  /**
   * There is no such class, or it has no {@code public static void main(String[])}.
   *
   * @param mainClasses the project's classes that do have one
   */
  record NotFound(boolean classExists, List<String> mainClasses) implements DriverEnd {}

  /**
   * It was still running at its limit.
   *
   * @param threads those that were in the user's code or in Hadoop's, the driver's own first
   */
  record TimedOut(Duration limit, List<Stack> threads, Stage stage) implements DriverEnd {}

  /** How far a run had come. */
  enum Stage {
    MAIN,
    /** Its {@code main} and all jobs had ended. */
    OTHER_THREADS,
    SHUTDOWN_HOOKS,
    /** The driver had ended, and its classes were being called to read and examine its records. */
    CHECKS
  }

  /**
   * The JVM ended without a result.
   *
   * @param lastWords the last lines that the JVM itself printed
   */
  record Died(int status, List<String> lastWords) implements DriverEnd {}

  /** It was not started, because a job that it reads from has failed. */
  record NotRun(String failedJob) implements DriverEnd {}

  /**
   * Where a thread was.
   *
   * @param frames the innermost ones
   * @param userFrame the innermost frame in the user's own code
   */
  record Stack(String thread, List<String> frames, @Nullable String userFrame)
      implements Serializable {}
}
