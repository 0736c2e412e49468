package dev.partwise.worker.finding.job;

import dev.partwise.protocol.hook.Hooks;
import dev.partwise.protocol.hook.Layer;
import dev.partwise.protocol.hook.Redirect;
import dev.partwise.worker.driver.log.FailedCallbacks;
import dev.partwise.worker.hook.RunContext;
import dev.partwise.worker.hook.stream.CallbackHooks;
import org.apache.hadoop.mapreduce.Partitioner;

/** Observes which partition the partitioner chooses for each key. */
@Hooks(Layer.OBSERVER)
public final class PartitionHooks {
  private PartitionHooks() {}

  @Redirect(in = "mapred.MapTask$NewOutputCollector", method = "getPartition")
  public static int newApi(
      Partitioner<Object, Object> partitioner, Object key, Object value, int count) {
    try {
      return note(partitioner, key, partitioner.getPartition(key, value, count), count);
    } catch (RuntimeException e) {
      throw failed(e, partitioner, key, value, count);
    }
  }

  @Redirect(in = "mapred.MapTask$OldOutputCollector", method = "getPartition")
  public static int oldApi(
      org.apache.hadoop.mapred.Partitioner<Object, Object> partitioner,
      Object key,
      Object value,
      int count) {
    try {
      return note(partitioner, key, partitioner.getPartition(key, value, count), count);
    } catch (RuntimeException e) {
      throw failed(e, partitioner, key, value, count);
    }
  }

  private static RuntimeException failed(
      RuntimeException thrown, Object partitioner, Object key, Object value, int count) {
    FailedCallbacks.failed(
        thrown,
        partitioner.getClass().getName(),
        "getPartition",
        CallbackHooks.show(key, value) + ", " + count);
    return thrown;
  }

  private static int note(Object partitioner, Object key, int partition, int count) {

    JobObserver job = count > 1 ? JobObserver.current() : null;
    if (job != null && (partition < 0 || partition >= count)) {
      RunContext.report(IllegalPartition.of(partitioner, key, partition, count));
    } else if (job != null) {
      job.partitions().note(key, partition);
    }
    return partition;
  }
}
