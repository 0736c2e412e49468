package dev.partwise.worker.hook.speed;

import dev.partwise.protocol.hook.Hooks;
import dev.partwise.protocol.hook.Layer;
import dev.partwise.protocol.hook.Redirect;
import org.apache.hadoop.fs.FileSystem.Statistics;
import org.jspecify.annotations.Nullable;

/**
 * Speeds up Hadoop's byte counters. Before and after each record, a task asks how many bytes the
 * JVM has read or written, and Hadoop sums the counts of all threads under a lock. These hooks
 * return the count of the task's own thread instead. That is much faster, and excludes other tasks'
 * bytes, as on a cluster.
 */
@Hooks(Layer.SPEED)
public final class ByteCountHooks {
  private record Count(long thread, Statistics statistics, Statistics.StatisticsData data) {}

  /**
   * A cache of the byte counts of recently active threads. If another thread overwrites an entry,
   * the entry is simply created again.
   */
  private static final @Nullable Count[] RECENT = new Count[64];

  private ByteCountHooks() {}

  /**
   * Looks up a thread's statistics in a cache. Hadoop would do a {@code ThreadLocal} lookup for
   * every few bytes that a spill writes.
   */
  @Redirect(in = "fs.FileSystem$Statistics", optional = true)
  @SuppressWarnings({"ReferenceEquality", "deprecation"}) // Newer JDKs deprecate getId.
  public static Statistics.StatisticsData getThreadStatistics(Statistics statistics) {
    long thread = Thread.currentThread().getId();
    int slot = ((int) thread * 4 + statistics.hashCode()) & (RECENT.length - 1);
    Count count = RECENT[slot];
    if (count == null || count.thread() != thread || count.statistics() != statistics) {
      count = new Count(thread, statistics, statistics.getThreadStatistics());
      RECENT[slot] = count;
    }
    return count.data();
  }

  @Redirect(
      in = {"mapred.MapTask$TrackedRecordReader", "mapred.MapTask$NewTrackingRecordReader"},
      optional = true)
  public static long getBytesRead(Statistics statistics) {
    return getThreadStatistics(statistics).getBytesRead();
  }

  @Redirect(
      in = {
        "mapred.MapTask$DirectMapOutputCollector",
        "mapred.MapTask$NewDirectOutputCollector",
        "mapred.ReduceTask$OldTrackingRecordWriter",
        "mapred.ReduceTask$NewTrackingRecordWriter"
      },
      optional = true)
  public static long getBytesWritten(Statistics statistics) {
    return getThreadStatistics(statistics).getBytesWritten();
  }
}
