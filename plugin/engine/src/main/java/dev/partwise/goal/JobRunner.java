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
  Outcome run(Variant variant, Transfers transfers) throws IOException;

  /** Returns the outcome of a job whose input is not there, and removes its last run. */
  Outcome skip(JobPlan plan, String failedJob) throws IOException;

  /** Returns the module's own. */
  ClassPath classPath();

  default Libraries libraries() {
    return Libraries.NONE;
  }

  /** Hears that the last job has run. */
  default void finish() {}
}
