package dev.partwise.goal.shrink;

import dev.partwise.check.Verdict;
import java.util.List;
import java.util.Optional;

/**
 * The result of running a pipeline, or a single job, once.
 *
 * @param verdicts one for each job that ran, in order. The run ends at the first job that fails.
 */
record PipelineRun(List<Verdict> verdicts) {
  /** Returns the verdict of the job that failed, or else of the pipeline's last job. */
  Verdict last() {
    return verdicts.get(verdicts.size() - 1);
  }

  /**
   * Returns this run's result for the job that {@code other} belongs to. Returns nothing if this
   * run ended before that job.
   */
  Optional<Verdict> sameJobAs(Verdict other) {
    return verdicts.stream().filter(each -> each.plan().id().equals(other.plan().id())).findFirst();
  }
}
