package dev.partwise.worker.condition;

import static java.util.Objects.requireNonNull;

import dev.partwise.protocol.Condition;
import dev.partwise.protocol.hook.Hooks;
import dev.partwise.protocol.hook.Layer;
import dev.partwise.protocol.hook.Redirect;
import dev.partwise.worker.driver.classloading.PrivateMembers;
import dev.partwise.worker.hook.RunContext;
import dev.partwise.worker.hook.jdk.JdkCalls;
import dev.partwise.worker.hook.stream.RecordListener;
import dev.partwise.worker.profile.SkippingHooks;
import java.io.ByteArrayInputStream;
import java.io.DataInputStream;
import java.io.IOException;
import java.lang.reflect.Field;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.function.BooleanSupplier;
import org.apache.hadoop.io.BytesWritable;
import org.apache.hadoop.io.DataOutputBuffer;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.io.Writable;
import org.apache.hadoop.io.WritableComparable;
import org.apache.hadoop.io.serializer.Deserializer;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapred.OutputCollector;
import org.apache.hadoop.mapred.Reporter;
import org.apache.hadoop.mapreduce.task.ReduceContextImpl;
import org.apache.hadoop.util.ReflectionUtils;
import org.jspecify.annotations.Nullable;

/**
 * The {@code fresh-objects} condition. It gives each record new key and value objects, whose byte
 * arrays are no longer than their content. Correct code produces the same output. Code that keeps
 * Hadoop's reused objects, or reads past {@code getLength()}, produces a different output, which
 * reveals the bug.
 */
@Hooks(Layer.CONDITION)
public final class FreshObjects extends AppliedCondition {

  private static final String NEW_GROUPS = "mapreduce.task.ReduceContextImpl";
  private static final String OLD_GROUPS = "mapred.Task$ValuesIterator";
  private static final int DEEPEST = 4;

  /**
   * The instance for the current run, or null if the run does not use this condition. It is a
   * static field for speed, because it is read several times for each record. It is set before any
   * task thread starts.
   */
  private static @Nullable FreshObjects inForce;

  FreshObjects(RunContext run) {
    super(Condition.FRESH_OBJECTS, run);
  }

  @Override
  List<JdkCalls.Listener> enter(BooleanSupplier isServiceCalling) {
    inForce = this;
    return List.of();
  }

  @Override
  void leave() {
    inForce = null;
  }

  @Override
  RecordListener listener(JobConf conf) {
    return new RecordListener() {
      /**
       * Maps each of Hadoop's key and value objects to its copy, so that a mapper that asks twice
       * for the current key or value gets the same copy.
       */
      private final IdentityHashMap<Object, Object> copies = new IdentityHashMap<>();

      @Override
      public void reading() {
        copies.clear();
      }

      @Override
      public Object replace(Object original) throws IOException {
        if (!copies.containsKey(original)) {
          copies.put(original, copy(original));
        }
        return requireNonNull(copies.get(original));
      }

      /**
       * Clears the context's key and value, so that Hadoop creates new objects. Within a group the
       * key object is kept, because Hadoop updates it as the reducer iterates over the values.
       */
      @Override
      public void deserializing(ReduceContextImpl<?, ?, ?, ?> context) {
        PrivateMembers.set(ReduceContextImpl.class, "value", context, null);
        if (PrivateMembers.get(ReduceContextImpl.class, "nextKeyIsSame", context).equals(false)) {
          PrivateMembers.set(ReduceContextImpl.class, "key", context, null);
        }
      }
    };
  }

  @Redirect(in = "mapred.MapRunner")
  public static void map(
      org.apache.hadoop.mapred.Mapper<Object, Object, Object, Object> mapper,
      Object key,
      Object value,
      OutputCollector<Object, Object> output,
      Reporter reporter)
      throws IOException {
    FreshObjects fresh = inForce;
    SkippingHooks.mapOld(
        mapper,
        fresh == null ? key : fresh.copy(key),
        fresh == null ? value : fresh.copy(value),
        output,
        reporter);
  }

  @Redirect(in = NEW_GROUPS)
  public static Object deserialize(Deserializer<Object> deserializer, @Nullable Object old)
      throws IOException {
    FreshObjects fresh = inForce;
    return fresh == null
        ? deserializer.deserialize(old)
        : fresh.counted(deserializer.deserialize(old));
  }

  /**
   * Deserializes into a new object. This covers the values that a {@code MarkableIterator} replays,
   * and all records of the old {@code mapred} API.
   */
  @Redirect(
      in = {NEW_GROUPS + "$ValueIterator", OLD_GROUPS},
      method = "deserialize")
  public static Object deserializeAnew(Deserializer<Object> deserializer, @Nullable Object old)
      throws IOException {
    FreshObjects fresh = inForce;
    return fresh == null
        ? deserializer.deserialize(old)
        : fresh.counted(deserializer.deserialize(null));
  }

  /**
   * Copies a key or value if it is one of Hadoop's simple Writables. Any other object is returned
   * as it is, because a mapper's input need not be serializable.
   */
  private Object copy(Object original) throws IOException {
    if (!(original instanceof WritableComparable<?> record)
        || original instanceof NullWritable
        || !original.getClass().getPackageName().equals("org.apache.hadoop.io")) {
      return original;
    }
    Writable copy = ReflectionUtils.newInstance(record.getClass(), null);
    DataOutputBuffer bytes = new DataOutputBuffer();
    record.write(bytes);
    copy.readFields(new DataInputStream(new ByteArrayInputStream(bytes.getData())));
    return counted(copy);
  }

  private Object counted(Object record) {
    trim(record, 0);
    count(1);
    return record;
  }

  private static void trim(@Nullable Object value, int depth) {
    if (value instanceof Text text) {
      PrivateMembers.set(Text.class, "bytes", text, text.copyBytes());
    } else if (value instanceof BytesWritable bytes) {
      bytes.setCapacity(bytes.getLength());
    } else if (value instanceof Writable && depth < DEEPEST) {
      for (Field field : PrivateMembers.stateOf(value.getClass())) {
        trim(PrivateMembers.get(field, value), depth + 1);
      }
    }
  }
}
