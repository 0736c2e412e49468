package dev.partwise.worker.profile;

import dev.partwise.protocol.hook.After;
import dev.partwise.protocol.hook.Before;
import dev.partwise.protocol.hook.Hooks;
import dev.partwise.protocol.hook.Layer;
import dev.partwise.protocol.hook.Redirect;
import dev.partwise.worker.driver.classloading.PrivateMembers;
import org.apache.hadoop.mapred.MapTask;

/** Tells a {@link TaskMeter} of the events that are not part of the stream of records. */
@Hooks(Layer.PROFILE)
public final class MeterHooks {
  private static final String BUFFER = "mapred.MapTask$MapOutputBuffer";

  private MeterHooks() {}

  @After(in = BUFFER)
  public static void init(Object collector, Object context) {
    TaskMeter meter = TaskMeter.current();
    if (meter != null) {
      meter.sortsIn(
          (byte[]) PrivateMembers.get(MapTask.MapOutputBuffer.class, "kvbuffer", collector));
    }
  }

  /** Counts the time that a mapper waits for room in the sort buffer as sorting. */
  @Redirect(in = BUFFER + "$Buffer")
  @SuppressWarnings("WaitNotInLoop") // The loop is in the calling method of Hadoop.
  public static void await(java.util.concurrent.locks.Condition spillDone)
      throws InterruptedException {
    enter(TaskMeter.Phase.SORT);
    spillDone.await();
    enter(TaskMeter.Phase.MAP);
  }

  @Before(in = BUFFER)
  public static void flush(Object collector) {
    enter(TaskMeter.Phase.SORT);
  }

  @After(in = "mapred.Task$ValuesIterator")
  public static boolean more(boolean more, Object groups) {
    return nextKey(more, groups);
  }

  @After(in = "mapreduce.task.ReduceContextImpl")
  public static boolean nextKey(boolean more, Object groups) {
    TaskMeter meter = more ? null : TaskMeter.current();
    if (meter != null) {
      meter.keysEnded();
    }
    return more;
  }

  private static void enter(TaskMeter.Phase phase) {
    TaskMeter meter = TaskMeter.current();
    if (meter != null) {
      meter.enter(phase);
    }
  }
}
