package dev.partwise.check.fault;

import dev.partwise.model.Finding;
import dev.partwise.model.Observation;
import java.util.List;

/** A custom partitioner sent everything to one of several reducers. */
final class OnePartition implements Fault {
  /** Two keys share a reducer by chance too often. */
  private static final int SEVERAL = 3;

  @Override
  public String id() {
    return "one-partition";
  }

  @Override
  public List<Finding> find(ExaminedRun run) {
    return run.outcome().observations(Observation.OnePartition.class).stream()
        .filter(seen -> seen.keys().size() >= SEVERAL)
        .filter(seen -> PartitionerUnused.isCustom(seen.partitioner()))
        // In a secondary sort, distinct keys may be one group, which has to stay together.
        .filter(seen -> !seen.groupsValues())
        .map(this::finding)
        .toList();
  }

  private Finding finding(Observation.OnePartition seen) {
    return Finding.warning(
        id(),
        "%s sent every key to partition %s, although the job has %s reducers. Among them:"
            .formatted(seen.partitioner(), seen.partition(), seen.reducers()),
        FindingText.some(seen.keys().stream()),
        "Check its conditions: a Text never equals a String, so compare key.toString()."
            + " If they are right, add keys of the other partitions to the input.");
  }
}
