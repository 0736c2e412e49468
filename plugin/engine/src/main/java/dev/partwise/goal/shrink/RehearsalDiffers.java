package dev.partwise.goal.shrink;

import dev.partwise.check.Verdict;
import dev.partwise.goal.rehearse.Rehearsal;
import dev.partwise.job.ConfigurationException;
import dev.partwise.protocol.Detail;
import dev.partwise.protocol.InputHints;
import java.io.IOException;
import java.util.List;

/** The job differs from its plain run under the conditions of a cluster. */
record RehearsalDiffers(Rehearsal rehearsal, Rehearsal.DifferingRun whole)
    implements ShrinkCriterion {
  static ShrinkCriterion of(Rehearsal rehearsal, Verdict plain) throws IOException {
    return new RehearsalDiffers(
        rehearsal,
        rehearsal
            .firstDifference(plain)
            .orElseThrow(
                () ->
                    new ConfigurationException(
                        "The rehearsal does not differ under these conditions on this input, so there is nothing to keep.")));
  }

  @Override
  public String describe() {
    return "on which the rehearsal differs";
  }

  @Override
  public String goal() {
    return "rehearse";
  }

  @Override
  public InputHints hints() {
    return new InputHints(List.of(), Detail.firstKey(whole.details()).stream().toList());
  }

  @Override
  public boolean isShownBy(Verdict part) throws IOException {
    return rehearsal.differsLike(whole, part);
  }
}
