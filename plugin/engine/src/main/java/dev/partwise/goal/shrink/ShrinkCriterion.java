package dev.partwise.goal.shrink;

import dev.partwise.protocol.InputHints;
import java.io.IOException;
import java.util.List;

/** A result of the whole input, such as a failure, that a smaller input has to reproduce. */
interface ShrinkCriterion {
  /** Returns the end of a sentence that starts "Keeping the lines". */
  String describe();

  /**
   * Returns the end of a progress message that starts "Tried 5 lines:".
   *
   * @param reproduced whether those lines reproduced the result
   */
  String progress(boolean reproduced);

  /** Returns the name of the goal that shows the result on the new sample. */
  default String goal() {
    return "run";
  }

  /** Returns the lines and keys that are worth trying first. */
  InputHints hints();

  /** Whether a run on a part of the input reproduces the result. */
  boolean isShownBy(PipelineRun part) throws IOException;

  /** Returns further lines to print after the new sample is written. */
  default List<String> remarks() throws IOException {
    return List.of();
  }
}
