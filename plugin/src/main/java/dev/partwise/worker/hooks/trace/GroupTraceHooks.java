package dev.partwise.worker.hooks.trace;

import dev.partwise.weave.After;
import dev.partwise.weave.Around;
import dev.partwise.weave.Before;
import dev.partwise.worker.classloading.PrivateMembers;
import dev.partwise.worker.probe.Snapshot;
import java.lang.invoke.MethodHandle;
import org.apache.hadoop.mapred.OutputCollector;
import org.apache.hadoop.mapred.RawKeyValueIterator;
import org.apache.hadoop.mapreduce.task.ReduceContextImpl;
import org.jspecify.annotations.Nullable;

/** Sees each call of {@code reduce}, in reducers and in combiners. */
public final class GroupTraceHooks {
  private static final String NEW_GROUPS = "mapreduce.task.ReduceContextImpl";
  private static final String OLD_GROUPS = "mapred.Task$ValuesIterator";

  private GroupTraceHooks() {}

  @After(in = "mapreduce.task.reduce.Shuffle", method = "run")
  public static RawKeyValueIterator shuffle(RawKeyValueIterator sorted, Object shuffle) {
    TaskTrace task = TaskTrace.current();
    return task == null ? sorted : begin(task, false).watch(sorted);
  }

  @Around(in = {"mapred.Task$NewCombinerRunner", "mapred.Task$OldCombinerRunner"})
  public static void combine(
      MethodHandle stock, Object runner, RawKeyValueIterator sorted, OutputCollector<?, ?> output)
      throws Throwable {
    TaskTrace task = TaskTrace.current();
    stock.invoke(runner, task == null ? sorted : begin(task, true).watch(sorted), output);
    if (task != null) {
      task.endCalls();
      task.work().calls = null;
    }
  }

  @After(in = NEW_GROUPS)
  public static boolean nextKeyValue(boolean more, ReduceContextImpl<?, ?, ?, ?> context) {
    Calls calls = calls();
    if (calls != null) {
      if (more) {
        if (PrivateMembers.get(ReduceContextImpl.class, "firstValue", context).equals(true)) {
          calls.begin(context.getCurrentKey());
        }
        calls.record();
        calls.value(context.getCurrentValue());
      }
    }
    return more;
  }

  @After(in = NEW_GROUPS)
  public static boolean nextKey(boolean more, Object groups) {
    TaskTrace task = TaskTrace.current();
    if (task != null && !more) {
      task.endCalls();
    }
    return more;
  }

  @After(in = OLD_GROUPS)
  public static boolean more(boolean more, Object groups) {
    return nextKey(more, groups);
  }

  @After(in = OLD_GROUPS)
  public static Object getKey(Object key, Object groups) {
    Calls calls = calls();
    if (calls != null) {
      calls.begin(key);
    }
    return key;
  }

  /** Here the {@code mapred} API leaves a record behind. */
  @Before(in = OLD_GROUPS)
  public static void readNextKey(Object groups) {
    Calls calls = calls();
    if (calls != null) {
      calls.record();
    }
  }

  @After(in = OLD_GROUPS)
  public static Object next(Object value, Object groups) {
    Calls calls = calls();
    if (calls != null) {
      calls.value(value);
    }
    return value;
  }

  @Before(in = "mapred.Task$CombineOutputCollector")
  public static void collect(Object collector, Object key, Object value) {
    Calls calls = calls();
    if (calls != null) {
      calls.wrote(Snapshot.show(key) + "  " + Snapshot.show(value));
    }
  }

  private static Calls begin(TaskTrace task, boolean combines) {
    Calls calls = new Calls(task, combines);
    task.work().calls = calls;
    return calls;
  }

  private static @Nullable Calls calls() {
    TaskTrace task = TaskTrace.current();
    return task == null ? null : task.work().calls;
  }
}
