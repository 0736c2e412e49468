package dev.partwise.worker.hooks.records;

import dev.partwise.weave.After;
import dev.partwise.weave.Around;
import dev.partwise.weave.Before;
import java.io.IOException;
import java.lang.invoke.MethodHandle;
import org.apache.hadoop.mapred.OutputCollector;
import org.apache.hadoop.mapred.RawKeyValueIterator;
import org.apache.hadoop.mapreduce.task.ReduceContextImpl;
import org.jspecify.annotations.Nullable;

/** Follows records from the reader to the mapper, through the combiner and into the reducer. */
public final class FlowHooks {
  private static final String NEW_READER = "mapred.MapTask$NewTrackingRecordReader";
  private static final String OLD_READER = "mapred.MapTask$TrackedRecordReader";
  private static final String NEW_VALUES = "mapreduce.task.ReduceContextImpl$ValueIterator";
  private static final String OLD_VALUES = "mapred.Task$ValuesIterator";

  private FlowHooks() {}

  @After(in = NEW_READER)
  public static @Nullable Object getCurrentKey(@Nullable Object key, Object reader) {
    TaskRecords task = TaskRecords.current();
    if (task != null) {
      task.readKey(key);
    }
    return key;
  }

  @After(in = NEW_READER)
  public static @Nullable Object getCurrentValue(@Nullable Object value, Object reader) {
    TaskRecords task = TaskRecords.current();
    if (task != null) {
      task.readValue(value);
    }
    return value;
  }

  @Before(in = NEW_READER, method = "nextKeyValue")
  public static void reading(Object reader) {
    TaskRecords task = TaskRecords.current();
    if (task != null) {
      task.holdsRecord(false);
    }
  }

  @Before(in = OLD_READER, method = "next")
  public static void reading(Object reader, Object key, Object value) {
    reading(reader);
  }

  @After(in = NEW_READER)
  public static boolean nextKeyValue(boolean more, Object reader) {
    TaskRecords task = more ? TaskRecords.current() : null;
    if (task != null) {
      task.holdsRecord(true);
      task.position().gaveRecord();
    }
    return more;
  }

  @After(in = OLD_READER)
  public static boolean next(boolean more, Object reader, Object key, Object value) {
    TaskRecords task = TaskRecords.current();
    if (nextKeyValue(more, reader) && task != null) {
      task.readKey(key);
      task.readValue(value);
    }
    return more;
  }

  @After(in = OLD_VALUES)
  public static Object next(Object value, Object values) {
    TaskRecords task = TaskRecords.current();
    if (task != null) {
      task.reached(value);
    }
    return value;
  }

  /** The {@code mapred} API asks before each call of {@code reduce}, and at the end. */
  @Before(in = OLD_VALUES)
  public static void more(Object values) {
    TaskRecords task = TaskRecords.current();
    if (task != null) {
      task.reducing(null, null);
    }
  }

  @Around(in = {"mapred.Task$NewCombinerRunner", "mapred.Task$OldCombinerRunner"})
  public static void combine(
      MethodHandle stock, Object runner, RawKeyValueIterator sorted, OutputCollector<?, ?> output)
      throws Throwable {
    TaskRecords task = TaskRecords.current();
    stock.invoke(runner, task == null ? sorted : task.combiner().begin(sorted), output);
    if (task != null) {
      task.combiner().end();
    }
  }

  @Before(in = "mapred.Task$CombineOutputCollector")
  public static void collect(Object collector, Object key, Object value) throws IOException {
    TaskRecords task = TaskRecords.current();
    if (task != null) {
      task.combiner().writes(key);
    }
  }

  @After(in = "mapreduce.task.reduce.Shuffle", method = "run")
  public static RawKeyValueIterator shuffle(RawKeyValueIterator sorted, Object shuffle) {
    TaskRecords task = TaskRecords.current();
    return task == null ? sorted : task.reduces(sorted);
  }

  @After(in = "mapreduce.task.ReduceContextImpl")
  public static boolean nextKey(boolean more, ReduceContextImpl<?, ?, ?, ?> context) {
    TaskRecords task = TaskRecords.current();
    if (task != null) {
      task.reducing(more ? context.getCurrentKey() : null, context.getCurrentValue());
    }
    if (more && task != null) {
      task.groups().beginGroup(context.getCurrentKey());
    }
    return more;
  }

  /** The {@code mapred} API asks for the key once for each call of {@code reduce}. */
  @After(in = OLD_VALUES)
  public static Object getKey(Object key, Object values) {
    TaskRecords task = TaskRecords.current();
    if (task != null) {
      task.reducing(key, null);
      task.groups().beginGroup(key);
    }
    return key;
  }

  @After(in = {NEW_VALUES, OLD_VALUES})
  public static boolean hasNext(boolean more, Object values) {
    TaskRecords task = more ? null : TaskRecords.current();
    if (task != null) {
      task.groups().usedUp();
    }
    return more;
  }

  @Before(in = NEW_VALUES)
  public static void reset(Object values) {
    TaskRecords task = TaskRecords.current();
    if (task != null) {
      task.groups().rewound();
    }
  }
}
