package dev.partwise.check.failure;

import dev.partwise.protocol.Finding;
import dev.partwise.protocol.Observation;
import dev.partwise.protocol.hook.Detects;
import java.util.List;

/** Path masks have made one name of two, so that a file would go unchecked. */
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
                    "Under <pathMasks>, %s and %s are both %s."
                        .formatted(seen.first(), seen.second(), seen.name()),
                    List.of(),
                    "Narrow the mask to what varies between runs, as with (?<=run=)\\d+, or <ignore> one of the files."))
        .toList();
  }
}
