package dev.partwise.check.rule;

import dev.partwise.check.Finding;
import java.io.IOException;
import java.util.List;

/** A rule that sees the lines of its files go by, so that one reading serves all rules. */
interface LineRule {
  void accept(Line line) throws IOException;

  default void endOfFile(String name) {}

  /** Adds a finding if the rule did not hold. */
  void report(List<Finding> findings) throws IOException;
}
