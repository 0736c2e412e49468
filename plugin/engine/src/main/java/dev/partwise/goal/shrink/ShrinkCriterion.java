package dev.partwise.goal.shrink;

import dev.partwise.check.Verdict;
import dev.partwise.protocol.InputHints;
import java.io.IOException;
import java.util.List;

/** What a whole input shows, and a part of it has to show too. */
interface ShrinkCriterion {
  /** Returns the end of a sentence that starts "Keeping the lines". */
  String describe();

  /** Returns the goal that shows it on the new sample. */
  default String goal() {
    return "run";
  }

  InputHints hints();

  /** Takes the run of the job on a part. */
  boolean isShownBy(Verdict part) throws IOException;

  /** Returns what else the user should know of a sample that has it. */
  default List<String> remarks() throws IOException {
    return List.of();
  }
}
