package dev.partwise.worker.hooks.trace;

import dev.partwise.weave.After;
import dev.partwise.weave.Before;
import dev.partwise.weave.Redirect;
import java.io.IOException;
import org.apache.hadoop.io.serializer.Serializer;
import org.jspecify.annotations.Nullable;

/**
 * Sees what a mapper reads and writes. Each hook runs after those that keep its position up to
 * date.
 */
public final class MapTraceHooks {
  private static final String NEW_READER = "mapred.MapTask$NewTrackingRecordReader";
  private static final String BUFFER = "mapred.MapTask$MapOutputBuffer";

  private MapTraceHooks() {}

  @After(in = NEW_READER)
  public static boolean nextKeyValue(boolean more, Object reader) {
    TaskTrace task = TaskTrace.current();
    if (task != null) {
      task.work().source = 0;
      task.work().awaitsValue = more;
    }
    return more;
  }

  @After(in = NEW_READER)
  public static @Nullable Object getCurrentValue(@Nullable Object value, Object reader) {
    TaskTrace task = TaskTrace.current();
    if (task != null && task.work().awaitsValue) {
      task.work().awaitsValue = false;
      task.read();
    }
    return value;
  }

  @After(in = "mapred.MapTask$TrackedRecordReader")
  public static boolean next(boolean more, Object reader, Object key, Object value) {
    TaskTrace task = TaskTrace.current();
    if (task != null) {
      task.work().source = 0;
      if (more) {
        task.read();
      }
    }
    return more;
  }

  @Before(in = BUFFER, method = "collect")
  public static void collecting(Object buffer, Object key, Object value, int partition) {
    TaskTrace task = TaskTrace.current();
    if (task != null) {
      task.work().key = 0;
      task.work().serialized = 0;
    }
  }

  /** A key is known by its bytes, which are all that reaches a reducer. */
  @Redirect(in = BUFFER)
  public static void serialize(Serializer<Object> serializer, Object record) throws IOException {
    TaskTrace task = TaskTrace.current();
    if (task != null) {
      task.work().serializesKey = task.work().serialized++ == 0;
    }
    serializer.serialize(record);
    if (task != null) {
      task.work().serializesKey = false;
    }
  }

  @Before(in = BUFFER + "$Buffer")
  public static void write(Object buffer, byte[] bytes, int offset, int length) {
    TaskTrace task = TaskTrace.current();
    if (task != null && task.work().serializesKey) {
      task.work().key = Ids.of(task.work().key, bytes, offset, offset + length);
    }
  }

  @After(in = BUFFER)
  public static void collect(Object buffer, Object key, Object value, int partition) {
    TaskTrace task = TaskTrace.current();
    if (task != null) {
      task.mapped(key, value, partition);
    }
  }
}
