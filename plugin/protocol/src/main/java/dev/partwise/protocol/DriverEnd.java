package dev.partwise.protocol;

import java.io.Serializable;
import java.time.Duration;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** How the run of a driver's {@code main} method ended. */
public sealed interface DriverEnd extends Serializable {
  /**
   * The driver called {@code System.exit}, or returned from {@code main}, which counts as status 0.
   */
  record Exited(int status) implements DriverEnd {}

  record Threw(Thrown thrown) implements DriverEnd {}

  /**
   * The driver's class does not exist, or has no {@code static void main(String[])}.
   *
   * @param mainClasses the project's classes that do have a main method
   */
  record NotFound(boolean classExists, List<String> mainClasses) implements DriverEnd {}

  /**
   * The driver was still running when its timeout expired.
   *
   * @param threads the threads that were in the user's code or in Hadoop's, with the driver's
   *     thread first
   */
  record TimedOut(Duration limit, List<Stack> threads, Stage stage) implements DriverEnd {}

  /** The stage that a run had reached when it timed out. */
  enum Stage {
    MAIN,
    /** The {@code main} method and all jobs had ended, but other threads were still running. */
    OTHER_THREADS,
    SHUTDOWN_HOOKS,
    /**
     * The driver had ended, and Partwise was calling the user's classes, such as Writables and
     * comparators, to read and check the job's records.
     */
    CHECKS
  }

  /**
   * The worker JVM exited without sending a result.
   *
   * @param lastWords the last lines that the JVM itself printed
   */
  record Died(int status, List<String> lastWords) implements DriverEnd {}

  /** The driver was not started, because a job whose output it reads has failed. */
  record NotRun(String failedJob) implements DriverEnd {}

  /**
   * The stack of one thread.
   *
   * @param frames the innermost frames
   * @param userFrame the innermost frame in the user's own code
   */
  record Stack(String thread, List<String> frames, @Nullable String userFrame)
      implements Serializable {}
}
