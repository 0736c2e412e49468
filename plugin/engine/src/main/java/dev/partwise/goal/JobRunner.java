package dev.partwise.goal;

import dev.partwise.job.ClassPath;
import dev.partwise.job.JobPlan;
import dev.partwise.job.Libraries;
import dev.partwise.job.Variant;
import dev.partwise.protocol.Outcome;
import dev.partwise.protocol.Transfers;
import java.io.IOException;

/** Runs drivers, and leaves each run's files in the folder that its plan names. */
public interface JobRunner {
  /** Runs a driver while no other driver is running. The result is the same as in a new JVM. */
  Outcome run(Variant variant, Transfers transfers) throws IOException;

  /**
   * Runs a job again as quickly as possible. The outcome may be {@linkplain Outcome#isProvisional
   * provisional}, which means that a problem in it must be confirmed with {@link #run}.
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

  /** Announces the run that will follow the next run, so that its JVM can start in advance. */
  default void expect(Variant later) {}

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

  /** Called after the last job. */
  default void finish() {}
}
