package dev.partwise.worker.finding.job;

import dev.partwise.protocol.Finding;
import dev.partwise.protocol.ObservedFault;
import dev.partwise.protocol.Symptom;
import dev.partwise.protocol.hook.Detects;
import dev.partwise.protocol.wording.Words;
import dev.partwise.worker.driver.log.Stacks;
import dev.partwise.worker.output.RecordText;
import java.util.List;

/** A partitioner returns an index that no reducer has. */
@Detects(id = IllegalPartition.ID, rank = 40, shown = Detects.Shown.FIRST)
final class IllegalPartition {
  static final String ID = "illegal-partition";

  private static final int LONGEST_KEY = 200;

  private IllegalPartition() {}

  static ObservedFault of(Object partitioner, Object key, int partition, int reducers) {
    String type = partitioner.getClass().getName();
    Finding finding =
        Finding.failure(
            ID,
            "%s returned %s for the key \"%s\", but the job has %s, numbered 0 to %s."
                .formatted(
                    type, partition, show(key), Words.count(reducers, "reducer"), reducers - 1),
            List.of(),
            partition < 0
                ? "A hash code can be negative, and so can its remainder: return Math.floorMod(hash, numPartitions)."
                : "Give the job a reducer for each partition, at least job.setNumReduceTasks("
                    + (partition + 1L)
                    + "), or return less than numPartitions.");
    return new ObservedFault(finding, type).causing(Symptom.mentioning("Illegal partition for "));
  }

  private static String show(Object key) {
    try {
      return Stacks.cut(RecordText.show(key), LONGEST_KEY);
    } catch (RuntimeException e) {
      // A broken toString must not hide the illegal partition.
      return key.getClass().getName();
    }
  }
}
