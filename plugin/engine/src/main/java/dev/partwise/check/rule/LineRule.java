package dev.partwise.check.rule;

import dev.partwise.protocol.Finding;
import java.io.IOException;
import java.util.List;

/**
 * A rule that is given the lines of its files one at a time, so that each file is read only once
 * for all rules.
 */
interface LineRule {
  /** Checks the lines of one file against the rule, one line at a time. */
  interface Reading {
    void accept(OutputLine line) throws IOException;

    default void end() {}
  }

  /**
   * Starts checking a file.
   *
   * @param breaches collects the violations in this file only
   */
  Reading start(String file, Breaches breaches);

  /** Whether the rule keeps state across files, so that the files must not be read in parallel. */
  default boolean spansFiles() {
    return false;
  }

  /**
   * Adds a finding if the rule was violated.
   *
   * @param breaches the violations in all files
   */
  void report(Breaches breaches, List<Finding> findings) throws IOException;
}
