package dev.partwise.check;

import java.io.IOException;

/** A step that a goal adds to the check of an output, after the job's rules. */
public interface CheckStep {
  /** Adds what it finds to the run, and returns whether the steps after it are needless. */
  boolean settles(CheckedRun run) throws IOException;
}
