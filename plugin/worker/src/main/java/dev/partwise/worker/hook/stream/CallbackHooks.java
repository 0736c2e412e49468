package dev.partwise.worker.hook.stream;

import static java.util.Objects.requireNonNull;

import dev.partwise.protocol.hook.Hooks;
import dev.partwise.protocol.hook.Layer;
import dev.partwise.protocol.hook.Redirect;
import dev.partwise.protocol.wording.Words;
import dev.partwise.worker.driver.log.FailedCallbacks;
import dev.partwise.worker.output.DisplayText;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import org.apache.hadoop.io.RawComparator;
import org.apache.hadoop.io.serializer.Deserializer;
import org.apache.hadoop.io.serializer.SerializationFactory;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapreduce.RecordWriter;
import org.jspecify.annotations.Nullable;

/**
 * Records the arguments of a call to a comparator or a record writer that throws, so that the
 * report can show them.
 */
@Hooks(Layer.STREAM)
public final class CallbackHooks {

  private CallbackHooks() {}

  /** Formats a key and a value as {@code key=..., value=...}. */
  public static String show(@Nullable Object key, @Nullable Object value) {
    return "key=" + show(key) + ", value=" + show(value);
  }

  @Redirect(
      in = {
        "mapred.MapTask$MapOutputBuffer",
        "mapred.Merger$MergeQueue",
        "mapreduce.task.ReduceContextImpl"
      })
  public static int compare(
      RawComparator<?> order,
      byte[] left,
      int leftStart,
      int leftLength,
      byte[] right,
      int rightStart,
      int rightLength) {
    try {
      return order.compare(left, leftStart, leftLength, right, rightStart, rightLength);
    } catch (RuntimeException e) {
      FailedCallbacks.failed(
          e,
          order.getClass().getName(),
          "compare",
          keyIn(left, leftStart, leftLength) + ", " + keyIn(right, rightStart, rightLength));
      throw e;
    }
  }

  @Redirect(in = "mapred.Task$ValuesIterator")
  public static int compare(RawComparator<Object> order, Object left, Object right) {
    try {
      return order.compare(left, right);
    } catch (RuntimeException e) {
      FailedCallbacks.failed(
          e, order.getClass().getName(), "compare", show(left) + ", " + show(right));
      throw e;
    }
  }

  @Redirect(
      in = {"mapred.ReduceTask$NewTrackingRecordWriter", "mapred.MapTask$NewDirectOutputCollector"})
  public static void write(RecordWriter<Object, Object> writer, Object key, Object value)
      throws IOException, InterruptedException {
    try {
      writer.write(key, value);
    } catch (IOException | RuntimeException e) {
      FailedCallbacks.failed(e, writer.getClass().getName(), "write", show(key, value));
      throw e;
    }
  }

  @Redirect(
      in = {"mapred.ReduceTask$OldTrackingRecordWriter", "mapred.MapTask$DirectMapOutputCollector"},
      method = "write")
  public static void writeOld(
      org.apache.hadoop.mapred.RecordWriter<Object, Object> writer, Object key, Object value)
      throws IOException {
    try {
      writer.write(key, value);
    } catch (IOException | RuntimeException e) {
      FailedCallbacks.failed(e, writer.getClass().getName(), "write", show(key, value));
      throw e;
    }
  }

  private static String show(@Nullable Object part) {
    return part == null ? "null" : DisplayText.show(part);
  }

  private static String keyIn(byte[] bytes, int start, int length) {
    try {
      JobConf conf = requireNonNull(TaskStream.position()).conf();
      Deserializer<?> keys =
          new SerializationFactory(conf).getDeserializer(conf.getMapOutputKeyClass());
      keys.open(new ByteArrayInputStream(bytes, start, length));
      return show(keys.deserialize(null));
    } catch (IOException | RuntimeException e) {
      // The key cannot be deserialized, which may be the original failure, so show only its size.
      return Words.count(length, "byte");
    }
  }
}
