package dev.partwise.worker.hook.speed;

import dev.partwise.protocol.hook.Hooks;
import dev.partwise.protocol.hook.Layer;
import dev.partwise.protocol.hook.Redirect;
import org.apache.hadoop.fs.FileSystem.Statistics;
import org.jspecify.annotations.Nullable;

/**
 * Before and after each record, a task asks how many bytes the JVM has read or written, and Hadoop
 * adds up every thread's count under a lock. Asking for the task's own count is far quicker, and
 * leaves out other tasks' bytes, as a JVM for each task does.
 */
@Hooks(Layer.SPEED)
public final class ByteCountHooks {
  private record Count(long thread, Statistics statistics, Statistics.StatisticsData data) {}

  /** The counts that were last asked for. An entry that another has replaced is made anew. */
  private static final @Nullable Count[] RECENT = new Count[64];

  private ByteCountHooks() {}

  /** A spill counts every few bytes that it writes, each time through a {@code ThreadLocal}. */
  @Redirect(in = "fs.FileSystem$Statistics", optional = true)
  @SuppressWarnings({"ReferenceEquality", "deprecation"}) // Later JDKs call it threadId.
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
