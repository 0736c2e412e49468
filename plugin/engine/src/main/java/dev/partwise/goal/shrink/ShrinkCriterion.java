package dev.partwise.goal.shrink;

import dev.partwise.protocol.InputHints;
import java.io.IOException;
import java.util.List;

/** A result of the whole input, such as a failure, that a smaller input has to reproduce. */
interface ShrinkCriterion {
  /**
   * Describes which lines are kept, as the end of a log message that starts with "Keeping the
   * lines".
   */
  String describe();

  /**
   * Returns the end of a progress message that starts "Tried 5 lines:".
   *
   * @param reproduced whether those lines reproduced the result
   */
  String progress(boolean reproduced);

  /**
   * Returns the Maven goal that the user should run on the shrunk input to see the reproduced
   * result.
   */
  default String goal() {
    return "run";
  }

  /**
   * Returns the input lines and keys that probably cause the result, so that shrinking can try them
   * first.
   */
  InputHints hints();

  /** Whether a run on a part of the input reproduces the result. */
  boolean isShownBy(PipelineRun part) throws IOException;

  /** Returns further lines to print after the shrunk input has been saved. */
  default List<String> remarks() throws IOException {
    return List.of();
  }
}
