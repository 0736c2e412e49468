package dev.partwise.goal.shrink;

import dev.partwise.check.Unrepeatable;
import dev.partwise.check.Verdict;
import dev.partwise.check.compare.OutputComparison;
import dev.partwise.goal.compare.OtherVersion;
import dev.partwise.job.ConfigurationException;
import dev.partwise.job.JobPlan;
import java.io.IOException;

/**
 * Checks that the jobs return the same result each time, without which shrinking cannot tell which
 * lines matter.
 */
record Repeatability(PipelineRunner runner, String id) {
  /**
   * Throws an exception unless two runs of the jobs on the same lines have the same result.
   *
   * @param whole the run on the original input
   * @param copy the run on a copy of that input in another folder
   */
  void require(PipelineRun whole, PipelineRun copy) throws IOException {
    if (agree(whole, copy)) {
      return;
    }
    if (!agree(whole, runner.onWholeInputAgain())) {
      throw refusal("two runs on the same lines differ");
    }
    throw new ConfigurationException(
        "Cannot shrink the input of "
            + id
            + ": the result changes when the input files are copied to another folder, so it depends on their paths. "
            + (copy.last().failed()
                ? copy.last().findings().get(0).what()
                : "Put a <mask> over the paths in the output, or set hadoop.input to the folder that contains all the files."));
  }

  ConfigurationException refusal(String evidence) {
    return new ConfigurationException(
        "Cannot shrink the input of "
            + id
            + ", because its result is not repeatable: "
            + evidence
            + ". Give random numbers a fixed seed, or put a <mask> over times and ids in the output.");
  }

  /** Whether two runs end at the same job, with the same failure or the same records. */
  static boolean agree(PipelineRun one, PipelineRun other) throws IOException {
    Verdict first = one.last();
    Verdict second = other.last();
    JobPlan plan = first.plan();
    return plan.id().equals(second.plan().id())
        && SameFailure.signature(first).equals(SameFailure.signature(second))
        && !(OtherVersion.hasOutput(first)
            && OtherVersion.hasOutput(second)
            && one.verdicts().stream()
                .noneMatch(job -> job.plan().allowed().contains(Unrepeatable.ID))
            && OutputComparison.ofRecords(
                    plan,
                    plan.expect().options(),
                    first.output(),
                    second.output(),
                    file -> "the output")
                .differ());
  }
}
