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
  /** Runs a driver while no other runs, with the result that it would have in a new JVM. */
  Outcome run(Variant variant, Transfers transfers) throws IOException;

  /**
   * Runs a job again in the quickest way, whose outcome may be {@linkplain Outcome#isProvisional
   * provisional}.
   */
  default Outcome rerun(Variant variant, Transfers transfers) throws IOException {
    return run(variant, transfers);
  }

  /** May start a {@link #rerun} now that will be asked for later. */
  default void startRerun(Variant variant, Transfers transfers) {}

  /** Forgets the reruns that were started and not asked for, once none is running any more. */
  default void dropReruns() throws IOException {}

  /** Names the run that will follow the next one, so that its JVM can start in the meantime. */
  default void expect(Variant later) {}

  /** Returns the outcome of a job whose input is not there, and removes its last run. */
  Outcome skip(JobPlan plan, String failedJob) throws IOException;

  /** Returns the module's own. */
  ClassPath classPath();

  default Libraries libraries() {
    return Libraries.NONE;
  }

  /** Is called after the last job. */
  default void finish() {}
}
