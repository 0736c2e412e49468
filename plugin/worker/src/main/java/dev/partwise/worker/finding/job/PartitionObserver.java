package dev.partwise.worker.finding.job;

import dev.partwise.protocol.Clue;
import dev.partwise.protocol.Observation;
import dev.partwise.protocol.RecordObservation;
import dev.partwise.worker.driver.log.Stacks;
import dev.partwise.worker.driver.settings.JobSettings;
import dev.partwise.worker.finding.probe.Snapshot;
import dev.partwise.worker.finding.record.RecordChecks;
import dev.partwise.worker.finding.record.TaskSampler;
import dev.partwise.worker.hook.ObservationLog;
import dev.partwise.worker.output.RecordText;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.mapred.JobConf;

/** What one job's partitioner did. It sees every record, so it does little once keys spread. */
final class PartitionObserver {
  private static final int KEYS_KEPT = 10;
  private static final int RECORDS_INSPECTED = 10_000;
  private static final int LONGEST_KEY = 200;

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

  PartitionObserver(JobConf conf, ObservationLog observations) {
    this.conf = conf;
    this.observations = observations;
  }

  void note(Object partitioner, Object key, int partition, int count) {
    if (partition < 0 || partition >= count) {
      observations.add(
          new Observation.IllegalPartition(
              partitioner.getClass().getName(), show(key), partition, count));
    } else if (!spread && (inspecting || partition != only)) {
      inspect(key, partition);
    }
  }

  synchronized void conclude() {
    String partitioner = JobSettings.customPartitioner(conf);
    RecordChecks run = RecordChecks.current();
    if (partitioner == null && inspected > 1 && nullKeys) {
      observations.add(
          new RecordObservation.NullKey(JobSettings.mapper(conf), conf.getNumReduceTasks()));
    } else if (partitioner != null && !spread && only >= 0 && !nullKeys) {
      observations.add(
          new Observation.OnePartition(
              partitioner,
              List.copyOf(keys),
              only,
              conf.getNumReduceTasks(),
              JobSettings.groupsValues(conf),
              List.copyOf(lines),
              run != null && run.inputSampled() && !keepsAKey));
    }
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
    String shown = Snapshot.show(key);
    keys.add(shown);
    TaskSampler task = TaskSampler.current();
    String line = task == null || lines.size() == KEYS_KEPT ? null : task.record().show();
    if (task != null && line != null) {
      lines.add(line);
      keepsAKey |= shown.equals(task.record().showKey());
    }
    inspecting = keys.size() < KEYS_KEPT && ++inspected < RECORDS_INSPECTED;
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
