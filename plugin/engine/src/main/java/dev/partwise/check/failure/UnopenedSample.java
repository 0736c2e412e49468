package dev.partwise.check.failure;

import dev.partwise.protocol.Finding;
import dev.partwise.protocol.Observation;
import java.util.List;

/** The job has a sample, and its output owes nothing to it. */
final class UnopenedSample implements Fault {
  @Override
  public String id() {
    return "unused-sample";
  }

  @Override
  public List<Finding> find(ExaminedRun run) {
    // A driver that stopped early may just not have come to it.
    if (!run.outcome().succeeded()
        || run.outcome().observations(Observation.UnopenedSample.class).isEmpty()) {
      return List.of();
    }
    return List.of(
        Finding.warning(
            id(),
            "Neither the driver nor a task opened the job's sample, so the run says nothing about it.",
            List.of(),
            "Have the driver read {input}, or remove the sample if the job does not need one."));
  }
}
