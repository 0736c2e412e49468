package dev.partwise.worker.finding.job;

import dev.partwise.protocol.Clue;
import dev.partwise.protocol.Detail;
import dev.partwise.protocol.Finding;
import dev.partwise.protocol.ObservedFault;
import dev.partwise.protocol.hook.Detects;
import dev.partwise.worker.driver.settings.JobSettings;
import dev.partwise.worker.finding.record.RecordChecks;
import dev.partwise.worker.finding.record.TaskSampler;
import dev.partwise.worker.hook.ObservationLog;
import dev.partwise.worker.output.DisplayText;
import java.util.LinkedHashSet;
import java.util.Set;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.mapred.JobConf;

/**
 * Detects a job that has several reducers but sends every record to the same one. It is called for
 * each record, so it stops inspecting as soon as it has seen a second partition.
 */
@Detects(id = OnePartition.ID, rank = 420, shown = Detects.Shown.ALL)
final class OnePartition {
  static final String ID = "one-partition";

  private static final int KEYS_KEPT = 10;
  private static final int RECORDS_INSPECTED = 10_000;

  /** The number of distinct keys needed for a warning. Two keys often share a reducer by chance. */
  private static final int SEVERAL_KEYS = 3;

  private static final int MANY_LINES = 4;

  private final JobConf conf;
  private final ObservationLog observations;
  private final Set<String> keys = new LinkedHashSet<>();
  private final Set<String> lines = new LinkedHashSet<>();
  private boolean keepsAKey;
  private boolean nullKeys;
  private volatile boolean spread;
  private volatile boolean inspecting = true;
  private volatile int only = -1;
  private int inspected;

  OnePartition(JobConf conf, ObservationLog observations) {
    this.conf = conf;
    this.observations = observations;
  }

  void note(Object key, int partition) {
    if (!spread && (inspecting || partition != only)) {
      inspect(key, partition);
    }
  }

  synchronized void conclude() {
    String partitioner = JobSettings.customPartitioner(conf);
    if (partitioner == null && inspected > 1 && nullKeys) {
      report(
          "%s writes NullWritable as its key, so one of the job's %s reducers got every record."
              .formatted(JobSettings.mapper(conf), conf.getNumReduceTasks()),
          Set.of(),
          "Write a key that spreads the records over the reducers. If the job needs no reducer, or exactly one, call job.setNumReduceTasks with 0 or 1.");
    } else if (partitioner != null && !spread && only >= 0 && !nullKeys) {
      blame(partitioner);
    }
  }

  private void blame(String partitioner) {
    RecordChecks run = RecordChecks.current();
    boolean sampledOtherKeys = run != null && run.inputSampled() && !keepsAKey;
    // Do not blame the partitioner if the job has a grouping comparator. In a secondary
    // sort, distinct keys may form one group, which must go to one reducer.
    boolean isCustom =
        !partitioner.startsWith("org.apache.hadoop.") && !JobSettings.groupsValues(conf);
    String everyKey =
        "%s sent every key to partition %s, although the job has %s reducers. The keys include:"
            .formatted(partitioner, only, conf.getNumReduceTasks());
    if (partitioner.endsWith(".TotalOrderPartitioner") && sampledOtherKeys && keys.size() > 1) {
      report(
          everyKey,
          keys,
          "InputSampler samples the keys of the input, but the mapper writes different keys. Write the new keys to a SequenceFile in a first job, and sample and sort that file in a second job.");
    } else if (isCustom && keys.size() >= SEVERAL_KEYS) {
      report(
          everyKey,
          keys,
          "Check the partitioner's conditions: a Text never equals a String, so compare key.toString(). If the conditions are right, add keys that belong to the other partitions to the input.");
    } else if (isCustom && hasOneKeyFromNowhere()) {
      report(
          "The mapper gave every line the key \"%s\", so %s sent all of them to partition %s of %s. The lines include:"
              .formatted(keys.iterator().next(), partitioner, only, conf.getNumReduceTasks()),
          lines,
          "Check how the mapper splits a line: a tab is \"\\t\", with a backslash.");
    }
  }

  /**
   * Whether the mapper seems to extract its key wrongly: many different input lines all got the
   * same key, and that key is blank or missing from some of the lines. If every line contains the
   * key, the mapper is probably right.
   */
  private boolean hasOneKeyFromNowhere() {
    String key = keys.iterator().next();
    return keys.size() == 1
        && lines.size() >= MANY_LINES
        && (key.isBlank() || !lines.stream().allMatch(line -> line.contains(key)));
  }

  private void report(String what, Set<String> examples, String fix) {
    observations.add(
        new ObservedFault(
            Finding.warning(ID, what, Detail.some(examples.stream()), fix), what + examples));
  }

  private synchronized void inspect(Object key, int partition) {
    if (only >= 0 && partition != only) {
      spread = true;
      return;
    }
    if (only < 0
        && JobSettings.customPartitioner(conf) == null
        && key.hashCode() == System.identityHashCode(key)) {
      observations.add(new Clue.NoHashCode(key.getClass().getName()));
    }
    only = partition;
    nullKeys = key instanceof NullWritable;
    String shown = DisplayText.show(key);
    keys.add(shown);
    TaskSampler task = TaskSampler.current();
    String line = task == null || lines.size() == KEYS_KEPT ? null : task.record().show();
    if (task != null && line != null) {
      lines.add(line);
      keepsAKey |= shown.equals(task.record().showKey());
    }
    inspecting = keys.size() < KEYS_KEPT && ++inspected < RECORDS_INSPECTED;
  }
}
