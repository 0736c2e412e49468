package dev.partwise.worker.hooks.speed;

import dev.partwise.weave.Redirect;
import org.apache.hadoop.fs.FileSystem.Statistics;

/**
 * Before and after each record, a task asks how many bytes the JVM has read or written, and Hadoop
 * adds up every thread's count under a lock. Asking for the task's own count is far quicker, and
 * leaves out other tasks' bytes, as a JVM for each task does.
 */
public final class ByteCountHooks {
  private ByteCountHooks() {}

  @Redirect(
      in = {"mapred.MapTask$TrackedRecordReader", "mapred.MapTask$NewTrackingRecordReader"},
      optional = true)
  public static long getBytesRead(Statistics statistics) {
    return statistics.getThreadStatistics().getBytesRead();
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
    return statistics.getThreadStatistics().getBytesWritten();
  }
}
