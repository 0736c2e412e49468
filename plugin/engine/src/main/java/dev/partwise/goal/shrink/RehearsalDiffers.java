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
 * Makes shrinking keep an input on which a job's output changes in a rehearsal, which is a run
 * under simulated cluster conditions.
 *
 * @param plain the result of an ordinary run, on the whole input, of the first job whose output
 *     changes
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
