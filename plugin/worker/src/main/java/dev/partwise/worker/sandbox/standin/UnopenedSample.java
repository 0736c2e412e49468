package dev.partwise.worker.sandbox.standin;

import dev.partwise.protocol.Finding;
import dev.partwise.protocol.ObservedFault;
import dev.partwise.protocol.hook.Detects;
import java.io.IOException;
import java.util.List;
import java.util.Optional;

/**
 * Detects a run that never opens the job's sample (its test input), which means that the job was
 * not tested on that data.
 */
@Detects(id = UnopenedSample.ID, rank = 380)
final class UnopenedSample {
  static final String ID = "unused-sample";

  private UnopenedSample() {}

  static Optional<ObservedFault> find(SampleFiles sample) throws IOException {
    if (!sample.isUnused()) {
      return Optional.empty();
    }
    return Optional.of(
        new ObservedFault(
            Finding.warning(
                ID,
                "Neither the driver nor a task opened the job's sample, so the run did not test the job on that data.",
                List.of(),
                "Have the driver read {input}, or remove the sample if the job does not need one."),
            ""));
  }
}
