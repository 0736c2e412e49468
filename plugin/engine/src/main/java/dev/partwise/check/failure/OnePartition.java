package dev.partwise.check.failure;

import dev.partwise.protocol.Finding;
import dev.partwise.protocol.Observation;
import dev.partwise.protocol.RecordObservation;
import java.util.ArrayList;
import java.util.List;

/** Everything went to one of several reducers. */
final class OnePartition implements Fault {
  /** Two keys share a reducer by chance too often. */
  private static final int SEVERAL = 3;

  private static final int MANY_LINES = 4;

  @Override
  public String id() {
    return "one-partition";
  }

  @Override
  public List<Finding> find(ExaminedRun run) {
    List<Finding> findings = new ArrayList<>();
    for (Observation.OnePartition seen :
        run.outcome().observations(Observation.OnePartition.class)) {
      // In a secondary sort, distinct keys may be one group, which has to stay together.
      boolean isCustom =
          !seen.partitioner().startsWith("org.apache.hadoop.") && !seen.groupsValues();
      if (seen.partitioner().endsWith(".TotalOrderPartitioner")
          && seen.sampledOtherKeys()
          && seen.keys().size() > 1) {
        findings.add(
            finding(
                seen,
                "InputSampler samples the keys of the input, and the mapper writes others. Write the new keys to a SequenceFile in a first job, and sample and sort that in a second."));
      } else if (isCustom && seen.keys().size() >= SEVERAL) {
        findings.add(
            finding(
                seen,
                "Check its conditions: a Text never equals a String, so compare key.toString(). If they are right, add keys of the other partitions to the input."));
      } else if (isCustom && hasOneKeyFromNowhere(seen)) {
        findings.add(oneKey(seen));
      }
    }
    for (RecordObservation.NullKey seen :
        run.outcome().observations(RecordObservation.NullKey.class)) {
      findings.add(
          Finding.warning(
              id(),
              "%s writes NullWritable as its key, so one of the job's %s reducers got every record."
                  .formatted(seen.mapper(), seen.reducers()),
              List.of(),
              "Write a key that spreads the records. If they need no reducer, or must all meet in one, say so with job.setNumReduceTasks."));
    }
    return findings;
  }

  /** Lines that all hold the key may well have the same one. */
  private static boolean hasOneKeyFromNowhere(Observation.OnePartition seen) {
    String key = seen.keys().get(0);
    return seen.keys().size() == 1
        && seen.lines().size() >= MANY_LINES
        && (key.isBlank() || !seen.lines().stream().allMatch(line -> line.contains(key)));
  }

  private Finding oneKey(Observation.OnePartition seen) {
    return Finding.warning(
        id(),
        "The mapper gave every line the key \"%s\", so %s sent all of them to partition %s of %s. Among them:"
            .formatted(seen.keys().get(0), seen.partitioner(), seen.partition(), seen.reducers()),
        FindingText.some(seen.lines().stream()),
        "Check how the mapper splits a line: a tab is \"\\t\", with a backslash.");
  }

  private Finding finding(Observation.OnePartition seen, String fix) {
    return Finding.warning(
        id(),
        "%s sent every key to partition %s, although the job has %s reducers. Among them:"
            .formatted(seen.partitioner(), seen.partition(), seen.reducers()),
        FindingText.some(seen.keys().stream()),
        fix);
  }
}
