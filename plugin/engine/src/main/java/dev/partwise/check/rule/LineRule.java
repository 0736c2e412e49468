package dev.partwise.check.rule;

import dev.partwise.protocol.Finding;
import java.io.IOException;
import java.util.List;

/** A rule that sees the lines of its files go by, so that one reading serves all rules. */
interface LineRule {
  /** Looks at the lines of one file. */
  interface Reading {
    void accept(OutputLine line) throws IOException;

    default void end() {}
  }

  /** Starts on a file; {@code breaches} are those of this file alone. */
  Reading start(String file, Breaches breaches);

  /** Whether it must see the files one at a time. */
  default boolean spansFiles() {
    return false;
  }

  /** Takes the breaches of all files, and adds a finding if the rule did not hold. */
  void report(Breaches breaches, List<Finding> findings) throws IOException;
}
