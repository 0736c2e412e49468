package dev.partwise.check.failure;

import static java.util.Objects.requireNonNullElse;

import dev.partwise.protocol.Detail;
import dev.partwise.protocol.Finding;
import dev.partwise.protocol.Observation;
import java.util.List;

/** The driver's own paths were served by stand-ins, in a way that left no doubt. */
final class HardCodedPath implements Fault {
  @Override
  public String id() {
    return "hard-coded-path";
  }

  @Override
  public List<Finding> find(ExaminedRun run) {
    List<Observation.HardCodedPath> paths =
        run.outcome().observations(Observation.HardCodedPath.class).stream()
            .filter(Observation.HardCodedPath::settled)
            .toList();
    if (paths.isEmpty() || run.failsWith(UnmappedPath.class)) {
      return List.of();
    }
    return List.of(
        Finding.warning(
            id(),
            "The driver has paths of its own, which were served from this run's folder:",
            Detail.texts(
                paths.stream()
                    .map(
                        path ->
                            path.from()
                                + " stood for "
                                + requireNonNullElse(path.to(), "a private folder"))
                    .toList()),
            "Take them from the arguments, declare them in the job's <paths>, or allow hard-coded-path."));
  }

  /** On a cluster this is no fault, rather than one that goes unseen. */
  @Override
  public boolean localOnly() {
    return false;
  }
}
