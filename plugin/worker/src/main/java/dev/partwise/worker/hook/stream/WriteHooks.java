package dev.partwise.worker.hook.stream;

import dev.partwise.protocol.hook.After;
import dev.partwise.protocol.hook.Before;
import dev.partwise.protocol.hook.Hooks;
import dev.partwise.protocol.hook.Layer;
import org.jspecify.annotations.Nullable;

/** Notifies a task's listeners of the records that mappers and reducers write. */
@Hooks(Layer.STREAM)
public final class WriteHooks {
  private static final String NEW_REDUCER = "mapred.ReduceTask$NewTrackingRecordWriter";
  private static final String OLD_REDUCER = "mapred.ReduceTask$OldTrackingRecordWriter";
  private static final String NEW_MAPPER = "mapred.MapTask$NewDirectOutputCollector";
  private static final String OLD_MAPPER = "mapred.MapTask$DirectMapOutputCollector";
  private static final String NAMED = "mapreduce.lib.output.MultipleOutputs";

  private WriteHooks() {}

  @After(in = "mapred.MapTask$MapOutputBuffer", method = "collect")
  public static void emitted(Object buffer, Object key, Object value, int partition) {
    for (RecordListener listener : TaskStream.listeners()) {
      listener.emitted(key, value, partition);
    }
  }

  @Before(
      in = {NEW_REDUCER, OLD_REDUCER, NEW_MAPPER},
      method = "write")
  public static void writing(Object writer, @Nullable Object key, @Nullable Object value) {
    for (RecordListener listener : TaskStream.listeners()) {
      listener.writing(key, value);
    }
  }

  @After(
      in = {NEW_REDUCER, OLD_REDUCER, NEW_MAPPER},
      method = "write")
  public static void wrote(Object writer, @Nullable Object key, @Nullable Object value) {
    for (RecordListener listener : TaskStream.listeners()) {
      listener.wrote(writer, key, value);
    }
  }

  @Before(in = OLD_MAPPER, method = "collect")
  public static void collecting(Object writer, Object key, Object value, int partition) {
    writing(writer, key, value);
  }

  @After(in = OLD_MAPPER)
  public static void collect(Object writer, Object key, Object value, int partition) {
    wrote(writer, key, value);
  }

  @Before(in = NAMED, method = "write")
  public static void writingNamed(Object outputs, Object key, Object value, String path) {
    writing(path, key, value);
  }

  @Before(in = NAMED, method = "write")
  public static void writingNamed(
      Object outputs, String name, Object key, Object value, String path) {
    writing(path, key, value);
  }

  @After(in = NAMED, method = "write")
  public static void wroteNamed(Object outputs, Object key, Object value, String path) {
    wrote(path, key, value);
  }

  @After(in = NAMED, method = "write")
  public static void wroteNamed(
      Object outputs, String name, Object key, Object value, String path) {
    wrote(path, key, value);
  }
}
