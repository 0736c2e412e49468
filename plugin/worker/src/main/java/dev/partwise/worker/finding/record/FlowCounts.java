package dev.partwise.worker.finding.record;

import dev.partwise.protocol.JobFlow;
import java.util.ArrayList;
import java.util.List;

/**
 * Counts the records that each task of a job read and wrote, and the records sent to each reducer.
 */
final class FlowCounts {
  private final List<JobFlow.MapTask> maps = new ArrayList<>();
  private final long[] partitions;
  private final long[] written;

  FlowCounts(int reducers) {
    this.partitions = new long[reducers];
    this.written = new long[reducers];
  }

  synchronized void mapped(int number, String file, long read, long wrote, long[] sent) {
    long[] groups = new long[Math.min(sent.length, JobFlow.MOST_GROUPS)];
    for (int i = 0; i < Math.min(sent.length, partitions.length); i++) {
      partitions[i] += sent[i];
      groups[JobFlow.groupOf(i, sent.length)] += sent[i];
    }
    maps.add(new JobFlow.MapTask(number, file, read, wrote, boxed(groups)));
  }

  synchronized void reduced(int number, long wrote) {
    written[number] = wrote;
  }

  synchronized JobFlow describe(int job) {
    return new JobFlow(job, new ArrayList<>(maps), boxed(partitions), boxed(written));
  }

  private static List<Long> boxed(long[] counts) {
    List<Long> list = new ArrayList<>();
    for (long count : counts) {
      list.add(count);
    }
    return list;
  }
}
