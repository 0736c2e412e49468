package dev.partwise.worker.hook.stream;

import dev.partwise.protocol.hook.After;
import dev.partwise.protocol.hook.Around;
import dev.partwise.protocol.hook.Before;
import dev.partwise.protocol.hook.Hooks;
import dev.partwise.protocol.hook.Layer;
import dev.partwise.worker.driver.classloading.PrivateMembers;
import java.io.IOException;
import java.lang.invoke.MethodHandle;
import org.apache.hadoop.mapred.OutputCollector;
import org.apache.hadoop.mapred.RawKeyValueIterator;
import org.apache.hadoop.mapreduce.task.ReduceContextImpl;

/** Notifies a task's listeners as sorted records enter a combiner or a reducer. */
@Hooks(Layer.STREAM)
public final class GroupHooks {
  private static final String NEW_GROUPS = "mapreduce.task.ReduceContextImpl";
  private static final String NEW_VALUES = NEW_GROUPS + "$ValueIterator";
  private static final String OLD_GROUPS = "mapred.Task$ValuesIterator";
  private static final MethodHandle STARTS_GROUP =
      PrivateMembers.getter(ReduceContextImpl.class, "firstValue");

  private GroupHooks() {}

  /**
   * Runs the combiner, wrapped by each listener. The first listener is the outermost wrapper, so it
   * gets the records first.
   */
  @Around(in = {"mapred.Task$NewCombinerRunner", "mapred.Task$OldCombinerRunner"})
  public static void combine(
      MethodHandle stock, Object runner, RawKeyValueIterator sorted, OutputCollector<?, ?> output)
      throws Throwable {
    RecordListener.Combiner combiner =
        (records, results) -> {
          stock.invoke(runner, records, results);
        };
    RecordListener[] listeners = TaskStream.listeners();
    for (int i = listeners.length - 1; i >= 0; i--) {
      combiner = listeners[i].combining(combiner);
    }
    combiner.run(sorted, output);
  }

  @Before(in = "mapred.Task$CombineOutputCollector")
  public static void collect(Object collector, Object key, Object value) throws IOException {
    for (RecordListener listener : TaskStream.listeners()) {
      listener.combined(key, value);
    }
  }

  @After(in = "mapreduce.task.reduce.Shuffle", method = "run")
  public static RawKeyValueIterator shuffle(RawKeyValueIterator merged, Object shuffle) {
    RawKeyValueIterator sorted = merged;
    for (RecordListener listener : TaskStream.listeners()) {
      sorted = listener.shuffled(sorted);
    }
    return sorted;
  }

  @Before(in = NEW_GROUPS, method = "nextKeyValue")
  public static void deserializing(ReduceContextImpl<?, ?, ?, ?> context) {
    for (RecordListener listener : TaskStream.listeners()) {
      listener.deserializing(context);
    }
  }

  @After(in = NEW_GROUPS)
  public static boolean nextKeyValue(boolean more, ReduceContextImpl<?, ?, ?, ?> context)
      throws Throwable {
    if (more) {
      boolean startsGroup = (boolean) STARTS_GROUP.invokeExact(context);
      for (RecordListener listener : TaskStream.listeners()) {
        if (startsGroup) {
          listener.groupBegan(context.getCurrentKey());
        }
        listener.passed();
        listener.reachedValue(context.getCurrentValue());
      }
    }
    return more;
  }

  @After(in = NEW_GROUPS)
  public static boolean nextKey(boolean more, Object context) {
    if (!more) {
      more(context);
    }
    return more;
  }

  /**
   * Tells the task's listeners that the current key's group of values has ended. The old {@code
   * mapred} API calls {@code more} before each call of {@code reduce}, and once at the end.
   */
  @Before(in = OLD_GROUPS)
  public static void more(Object groups) {
    for (RecordListener listener : TaskStream.listeners()) {
      listener.groupEnded();
    }
  }

  /**
   * Tells the task's listeners that a new key's group of values begins. The old {@code mapred} API
   * calls {@code getKey} once for each call of {@code reduce}.
   */
  @After(in = OLD_GROUPS)
  public static Object getKey(Object key, Object groups) {
    for (RecordListener listener : TaskStream.listeners()) {
      listener.groupBegan(key);
    }
    return key;
  }

  /**
   * Tells the task's listeners that one record of the current key has been consumed. The old {@code
   * mapred} API calls {@code readNextKey} to move past a record.
   */
  @Before(in = OLD_GROUPS)
  public static void readNextKey(Object groups) {
    for (RecordListener listener : TaskStream.listeners()) {
      listener.passed();
    }
  }

  @After(in = OLD_GROUPS)
  public static Object next(Object value, Object groups) {
    for (RecordListener listener : TaskStream.listeners()) {
      listener.reachedValue(value);
    }
    return value;
  }

  @After(in = {NEW_VALUES, OLD_GROUPS})
  public static boolean hasNext(boolean more, Object values) {
    if (!more) {
      for (RecordListener listener : TaskStream.listeners()) {
        listener.valuesUsedUp();
      }
    }
    return more;
  }

  @Before(in = NEW_VALUES)
  public static void reset(Object values) {
    for (RecordListener listener : TaskStream.listeners()) {
      listener.valuesRewound();
    }
  }
}
