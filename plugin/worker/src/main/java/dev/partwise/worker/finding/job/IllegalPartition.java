package dev.partwise.worker.finding.job;

import dev.partwise.protocol.Finding;
import dev.partwise.protocol.ObservedFault;
import dev.partwise.protocol.Symptom;
import dev.partwise.protocol.hook.Detects;
import dev.partwise.protocol.wording.Words;
import dev.partwise.worker.output.DisplayText;
import java.util.List;

/** Detects a partitioner that returns a partition number for which there is no reducer. */
@Detects(id = IllegalPartition.ID, rank = 40, shown = Detects.Shown.FIRST)
final class IllegalPartition {
  static final String ID = "illegal-partition";

  private IllegalPartition() {}

  static ObservedFault of(Object partitioner, Object key, int partition, int reducers) {
    String type = partitioner.getClass().getName();
    Finding finding =
        Finding.failure(
            ID,
            "%s returned %s for the key \"%s\", but the job has %s, numbered 0 to %s."
                .formatted(
                    type,
                    partition,
                    DisplayText.showAsPrinted(key),
                    Words.count(reducers, "reducer"),
                    reducers - 1),
            List.of(),
            partition < 0
                ? "A hash code can be negative, and so can its remainder: return Math.floorMod(hash, numPartitions)."
                : "Give the job a reducer for each partition, at least job.setNumReduceTasks("
                    + (partition + 1L)
                    + "), or return a number below numPartitions.");
    return new ObservedFault(finding, type).causing(Symptom.mentioning("Illegal partition for "));
  }
}
