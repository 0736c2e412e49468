package dev.partwise.check.failure;

import dev.partwise.protocol.Finding;
import dev.partwise.protocol.Observation;
import dev.partwise.protocol.hook.Detects;
import java.util.List;

/**
 * Reports two output files that have the same name after {@code <pathMasks>} is applied, so that
 * one of them would not be checked.
 */
@Detects(id = MaskedAlike.ID, rank = 210, localOnly = false)
final class MaskedAlike implements Fault {
  static final String ID = "masked-alike";

  @Override
  public List<Finding> find(ExaminedRun run) {
    return run.outcome().observations(Observation.MaskedAlike.class).stream()
        .limit(1)
        .map(
            seen ->
                Finding.failure(
                    ID,
                    "After <pathMasks> is applied, the files %s and %s have the same name, %s."
                        .formatted(seen.first(), seen.second(), seen.name()),
                    List.of(),
                    "Narrow the mask to the part that varies between runs, as in (?<=run=)\\d+, or list one of the files in <ignore>."))
        .toList();
  }
}
