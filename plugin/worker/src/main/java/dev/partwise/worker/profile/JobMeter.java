package dev.partwise.worker.profile;

import dev.partwise.protocol.JobProfile;
import dev.partwise.worker.finding.TaskHeap;
import java.time.Duration;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.Map;
import org.apache.hadoop.mapred.JobConf;
import org.jspecify.annotations.Nullable;

/** Adds up the measurements of one job's tasks. */
final class JobMeter {
  /**
   * The most bytes that a task kept alive, apart from its sort buffer, and the key that needed
   * them.
   */
  record Peak(long bytes, long sortBuffer, @Nullable String key) {}

  private final JobConf conf;
  private final Map<TaskMeter.Phase, Long> nanos = new EnumMap<>(TaskMeter.Phase.class);
  private final Map<Boolean, Peak> peaks = new HashMap<>();
  private final Map<Boolean, Long> loadedEarlier = new HashMap<>();
  private final long[] received;
  private long largestCombinerKey;

  JobMeter(JobConf conf) {
    this.conf = conf;
    this.received = new long[conf.getNumReduceTasks()];
  }

  synchronized void addTime(TaskMeter.Phase phase, long time) {
    nanos.merge(phase, time, Long::sum);
  }

  synchronized void reduced(int reducer, long values) {
    received[reducer] = values;
  }

  /** Records the bytes that were already in use when the first map task or reduce task began. */
  synchronized void loadedEarlier(boolean isMap, long bytes) {
    loadedEarlier.put(isMap, bytes);
  }

  /**
   * Returns whether a combiner's key has at least a tenth more values than the last key for which
   * this method returned true.
   */
  synchronized boolean isLargestCombinerKey(long values) {
    boolean isLargest = values >= largestCombinerKey + largestCombinerKey / 10;
    if (isLargest) {
      largestCombinerKey = values;
    }
    return isLargest;
  }

  synchronized void kept(boolean isMap, Peak peak) {
    peaks.merge(isMap, peak, (earlier, later) -> later.bytes() > earlier.bytes() ? later : earlier);
  }

  /**
   * Returns the highest peak of the map tasks or the reduce tasks so far, or -1 if none of them has
   * ended.
   */
  synchronized long peak(boolean isMap) {
    Peak peak = peaks.get(isMap);
    return peak == null ? -1 : peak.bytes();
  }

  synchronized JobProfile describe(int job, JobFailures failures, boolean withMemory) {
    return new JobProfile(
        job,
        failures.largest(),
        failures.others(),
        failures.stop(),
        Arrays.stream(received).boxed().toList(),
        new JobProfile.Phases(
            timeOf(TaskMeter.Phase.MAP),
            timeOf(TaskMeter.Phase.SORT),
            timeOf(TaskMeter.Phase.REDUCE)),
        withMemory ? memoryOf(true) : null,
        withMemory ? memoryOf(false) : null);
  }

  private Duration timeOf(TaskMeter.Phase phase) {
    return Duration.ofNanos(nanos.getOrDefault(phase, 0L));
  }

  private JobProfile.@Nullable Memory memoryOf(boolean isMap) {
    Peak peak = peaks.get(isMap);
    return peak == null
        ? null
        : new JobProfile.Memory(
            Math.max(1, (peak.bytes() + peak.sortBuffer()) / TaskMemory.MEGABYTE),
            peak.sortBuffer() / TaskMemory.MEGABYTE,
            TaskHeap.onYarn(conf, isMap),
            peak.key(),
            loadedEarlier.getOrDefault(isMap, 0L) / TaskMemory.MEGABYTE);
  }
}
