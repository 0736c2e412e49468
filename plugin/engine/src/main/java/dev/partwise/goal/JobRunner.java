package dev.partwise.goal;

import dev.partwise.job.ClassPath;
import dev.partwise.job.JobPlan;
import dev.partwise.job.Libraries;
import dev.partwise.job.Variant;
import dev.partwise.protocol.Outcome;
import dev.partwise.protocol.Transfers;
import java.io.IOException;

/**
 * Runs drivers, and leaves each run's input, output and log in the folder that the job's {@link
 * JobPlan} names.
 */
public interface JobRunner {
  /**
   * Runs a driver while no other driver is running. A JVM is reused only if that cannot change the
   * job's result.
   */
  Outcome run(Variant variant, Transfers transfers) throws IOException;

  /**
   * Runs a job again as quickly as possible, which may mean in a reused JVM or in parallel with
   * another run. That can itself cause a failure, so the caller must confirm any problem with
   * {@link #run} before reporting it.
   */
  default Outcome rerun(Variant variant, Transfers transfers) throws IOException {
    return run(variant, transfers);
  }

  /**
   * Starts a {@link #rerun} in the background, if possible, so that its result is ready when it is
   * requested.
   */
  default void startRerun(Variant variant, Transfers transfers) {}

  /**
   * Waits until no background rerun is running, and discards the reruns whose results were never
   * requested.
   */
  default void dropReruns() throws IOException {}

  /**
   * Tells the runner about the run after the next one, so that a JVM for that later run can be
   * started in advance.
   */
  default void expect(Variant later) {}

  /** Announces a run that will probably follow the next job's first run. */
  default void expectRerun(Variant later) throws IOException {}

  /**
   * Skips a job because the job that produces its input has failed. Deletes the files of the
   * skipped job's previous run, and returns an outcome that names the failed job.
   */
  Outcome skip(JobPlan plan, String failedJob) throws IOException;

  /** Returns the class path of the module whose jobs are run. */
  ClassPath classPath();

  default Libraries libraries() {
    return Libraries.NONE;
  }

  /** Is called after the last job has run, to signal that no more runs will follow. */
  default void finish() {}
}
