package dev.partwise.goal.shrink;

import dev.partwise.check.Verdict;
import dev.partwise.goal.rehearse.Rehearsal;
import dev.partwise.job.ConfigurationException;
import dev.partwise.protocol.Detail;
import dev.partwise.protocol.InputHints;
import java.io.IOException;
import java.util.List;
import java.util.Optional;

/**
 * Makes shrinking preserve a job's sensitivity to simulated cluster conditions: on the smaller
 * input, the conditions must still change the job's result.
 *
 * @param plain the job's result on the whole input without any condition. In a pipeline, the job is
 *     the first one that the conditions affect.
 */
record RehearsalDiffers(Rehearsal rehearsal, Verdict plain, Rehearsal.DifferingRun whole)
    implements ShrinkCriterion {
  static ShrinkCriterion of(Rehearsal rehearsal, PipelineRun run) throws IOException {
    for (Verdict plain : run.verdicts()) {
      Optional<Rehearsal.DifferingRun> difference = rehearsal.firstDifference(plain);
      if (difference.isPresent()) {
        return new RehearsalDiffers(rehearsal, plain, difference.get());
      }
    }
    throw new ConfigurationException(
        "On this input, these conditions do not change the job's result, so the input cannot be shrunk. Use the hadoop.conditions and hadoop.seed of the rehearsal that failed.");
  }

  @Override
  public String describe() {
    return "on which the rehearsal of " + plain.plan().id() + " differs";
  }

  @Override
  public String goal() {
    return "rehearse";
  }

  @Override
  public String progress(boolean reproduced) {
    return reproduced ? "the rehearsal still differs" : "the rehearsal no longer differs";
  }

  @Override
  public InputHints hints() {
    return new InputHints(List.of(), Detail.firstKey(whole.details()).stream().toList());
  }

  @Override
  public boolean isShownBy(PipelineRun part) throws IOException {
    Optional<Verdict> job = part.sameJobAs(plain);
    return job.isPresent() && rehearsal.differsLike(whole, job.get());
  }
}
