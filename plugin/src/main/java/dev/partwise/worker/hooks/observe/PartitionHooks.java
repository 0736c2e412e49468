package dev.partwise.worker.hooks.observe;

import dev.partwise.weave.Hooks;
import dev.partwise.weave.Layer;
import dev.partwise.weave.Redirect;
import dev.partwise.worker.hooks.stream.CallbackHooks;
import dev.partwise.worker.log.FailedCallbacks;
import org.apache.hadoop.mapreduce.Partitioner;

/** Sees where a partitioner sends each key. */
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
    if (job != null) {
      job.partitions().note(partitioner, key, partition, count);
    }
    return partition;
  }
}
