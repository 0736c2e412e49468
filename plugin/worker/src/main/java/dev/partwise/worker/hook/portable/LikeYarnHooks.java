package dev.partwise.worker.hook.portable;

import dev.partwise.protocol.hook.Hooks;
import dev.partwise.protocol.hook.Layer;
import dev.partwise.protocol.hook.Redirect;
import java.net.URI;
import java.util.Arrays;
import java.util.stream.Collectors;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapreduce.MRJobConfig;

/** Makes local mode behave like YARN wherever a job could notice the difference. */
@Hooks(Layer.PORTABLE)
public final class LikeYarnHooks {
  private static final long NOT_THE_REDUCERS_BYTES = 128 << 20;

  private LikeYarnHooks() {}

  /**
   * Stores the locations of a task's local cache files as plain paths, as YARN does. Local mode
   * would store {@code file:} URIs.
   */
  @Redirect(in = "mapred.LocalDistributedCacheManager")
  public static void set(JobConf conf, String name, String value) {
    boolean listsFiles =
        name.equals(MRJobConfig.CACHE_LOCALFILES) || name.equals(MRJobConfig.CACHE_LOCALARCHIVES);
    conf.set(
        name,
        listsFiles
            ? Arrays.stream(value.split(",(?=file:)"))
                .map(uri -> URI.create(uri).getPath())
                .collect(Collectors.joining(","))
            : value);
  }

  /**
   * Reports a smaller heap to the shuffle, which may fill seven eighths of the heap with map
   * output. On YARN a reducer has the heap to itself. Here the driver and the job runner need room
   * too, which matters if the heap is small.
   */
  @Redirect(in = "mapreduce.task.reduce.MergeManagerImpl", optional = true)
  public static long maxMemory(Runtime runtime) {
    long heap = runtime.maxMemory();
    return Math.max(heap - NOT_THE_REDUCERS_BYTES, heap / 2);
  }
}
