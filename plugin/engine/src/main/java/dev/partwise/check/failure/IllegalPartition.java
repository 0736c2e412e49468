package dev.partwise.check.failure;

import dev.partwise.protocol.Finding;
import dev.partwise.protocol.Observation;
import dev.partwise.protocol.Outcome;
import dev.partwise.protocol.Thrown;
import dev.partwise.protocol.wording.Words;
import java.util.List;

/** A partitioner returned an index that no reducer has. */
final class IllegalPartition implements Fault {
  @Override
  public String id() {
    return "illegal-partition";
  }

  @Override
  public List<Finding> find(ExaminedRun run) {
    return run.outcome().observations(Observation.IllegalPartition.class).stream()
        .limit(1)
        .map(this::finding)
        .toList();
  }

  private Finding finding(Observation.IllegalPartition seen) {
    return Finding.failure(
        id(),
        "%s returned %s for the key \"%s\", but the job has %s, numbered 0 to %s."
            .formatted(
                seen.partitioner(),
                seen.partition(),
                seen.key(),
                Words.count(seen.reducers(), "reducer"),
                seen.reducers() - 1),
        List.of(),
        seen.partition() < 0
            ? "A hash code can be negative, and so can its remainder:"
                + " return Math.floorMod(hash, numPartitions)."
            : "Give the job a reducer for each partition, at least job.setNumReduceTasks("
                + (seen.partition() + 1L)
                + "), or return less than numPartitions.");
  }

  @Override
  public boolean caused(Thrown thrown, Outcome outcome) {
    return FindingText.text(thrown).contains("Illegal partition for ");
  }
}
