package dev.partwise.check;

import java.io.IOException;

/** An extra check that a goal applies to a job's output, after the job's own rules. */
public interface CheckStep {
  /**
   * Checks the run and adds any findings to it. Returns true if the remaining steps should be
   * skipped.
   */
  boolean settles(CheckedRun run) throws IOException;
}
