package dev.partwise.worker.finding.record;

import dev.partwise.protocol.hook.Before;
import dev.partwise.protocol.hook.Hooks;
import dev.partwise.protocol.hook.Layer;
import dev.partwise.worker.finding.probe.NotOverridden;
import org.apache.hadoop.io.WritableComparable;
import org.apache.hadoop.io.WritableComparator;

/**
 * Records the classes for which one of Hadoop's default methods, such as {@code Mapper.map}, runs.
 */
@Hooks(Layer.OBSERVER)
public final class DefaultMethodHooks {
  private static final String MAPPER = "mapreduce.Mapper";
  private static final String REDUCER = "mapreduce.Reducer";

  private DefaultMethodHooks() {}

  @Before(in = MAPPER)
  public static void map(Object mapper, Object key, Object value, Object context) {
    ran(mapper, NotOverridden.Inherited.MAP);
  }

  @Before(in = REDUCER)
  public static void reduce(Object reducer, Object key, Object values, Object context) {
    ran(reducer, NotOverridden.Inherited.REDUCE);
  }

  @Before(in = {MAPPER, REDUCER})
  public static void setup(Object task, Object context) {
    ran(task, NotOverridden.Inherited.SETUP);
  }

  @Before(in = {MAPPER, REDUCER})
  public static void cleanup(Object task, Object context) {
    ran(task, NotOverridden.Inherited.CLEANUP);
  }

  @Before(in = "mapred.MapReduceBase")
  public static void configure(Object task, Object conf) {
    ran(task, NotOverridden.Inherited.CONFIGURE);
  }

  @Before(in = "mapred.MapReduceBase")
  public static void close(Object task) {
    ran(task, NotOverridden.Inherited.CLOSE);
  }

  @Before(in = "io.WritableComparator")
  public static void compare(
      WritableComparator comparator, WritableComparable<?> left, WritableComparable<?> right) {
    if (comparator.getClass() != WritableComparator.class) {
      ran(comparator, NotOverridden.Inherited.COMPARE);
    }
  }

  private static void ran(Object receiver, NotOverridden.Inherited method) {
    TaskSampler task = TaskSampler.current();
    if (task != null) {
      task.ran(receiver.getClass(), method);
    }
  }
}
