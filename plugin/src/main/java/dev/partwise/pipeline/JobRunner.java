package dev.partwise.pipeline;

import dev.partwise.model.JobPlan;
import dev.partwise.model.Outcome;
import dev.partwise.model.Transfers;
import dev.partwise.model.Trial;
import dev.partwise.rehearse.Rehearser;
import java.io.IOException;
import java.util.Optional;

/** Runs drivers, and leaves each run's files in the folder that its plan names. */
public interface JobRunner {

  Outcome run(JobPlan plan, Trial trial, Transfers transfers) throws IOException;

  /** Returns the outcome of a job whose input is not there, and removes its last run. */
  Outcome skip(JobPlan plan, String failedJob) throws IOException;

  /** Returns a runner for a second run of this job at the same time, if the two cannot meet. */
  default Optional<Rehearser.Runner> beside(JobPlan plan, Transfers transfers) throws IOException {
    return Optional.empty();
  }

  /** Hears that the last job has run. */
  default void finish() {}
}
