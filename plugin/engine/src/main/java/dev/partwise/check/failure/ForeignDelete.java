package dev.partwise.check.failure;

import dev.partwise.protocol.Finding;
import dev.partwise.protocol.Observation;
import dev.partwise.protocol.Outcome;
import dev.partwise.protocol.Thrown;
import java.util.List;

/** The driver tried to remove something that is not its own. */
final class ForeignDelete implements Fault {
  @Override
  public String id() {
    return "foreign-delete";
  }

  @Override
  public List<Finding> find(ExaminedRun run) {
    return run.outcome().observations(Observation.ForeignDelete.class).stream()
        .limit(1)
        .map(
            delete ->
                Finding.failure(
                    id(),
                    "The driver tried to delete, move or change "
                        + delete.path()
                        + ", which it did not create. It was refused, and nothing there changed.",
                    FindingText.at(delete.userFrame()),
                    "Remove that call, or aim it at the output path from the arguments."
                        + " Keep intermediate files under a relative path:"
                        + " each run starts in a folder of its own, with no output."))
        .toList();
  }

  @Override
  public boolean caused(Thrown thrown, Outcome outcome) {
    return outcome.observations(Observation.ForeignDelete.class).stream()
        .anyMatch(delete -> FindingText.text(thrown).contains(delete.path()));
  }
}
