package dev.partwise.worker.hooks.rehearse;

import dev.partwise.model.Condition;
import dev.partwise.model.Trial;
import dev.partwise.weave.After;
import dev.partwise.weave.Before;
import dev.partwise.weave.Redirect;
import dev.partwise.worker.classloading.PrivateMembers;
import java.io.ByteArrayInputStream;
import java.io.DataInputStream;
import java.io.IOException;
import java.lang.reflect.Field;
import java.util.IdentityHashMap;
import java.util.Map;
import org.apache.hadoop.io.BytesWritable;
import org.apache.hadoop.io.DataOutputBuffer;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.io.Writable;
import org.apache.hadoop.io.WritableComparable;
import org.apache.hadoop.io.serializer.Deserializer;
import org.apache.hadoop.mapred.OutputCollector;
import org.apache.hadoop.mapred.Reporter;
import org.apache.hadoop.mapreduce.task.ReduceContextImpl;
import org.apache.hadoop.util.ReflectionUtils;
import org.jspecify.annotations.Nullable;

/**
 * Gives each record objects of its own, whose arrays are no longer than their content. Code that is
 * right does not notice. Code that keeps Hadoop's objects, or reads past a length, becomes right.
 */
public final class FreshObjects {
  private static final String NEW_READER = "mapred.MapTask$NewTrackingRecordReader";
  private static final String NEW_GROUPS = "mapreduce.task.ReduceContextImpl";
  private static final String OLD_GROUPS = "mapred.Task$ValuesIterator";
  private static final int DEEPEST = 4;

  /** A mapper that asks twice for the current key or value gets the same copy. */
  private static final ThreadLocal<Map<Object, Object>> COPIES =
      ThreadLocal.withInitial(IdentityHashMap::new);

  /** It is asked several times for each record, and set before any task's thread starts. */
  private static boolean inForce;

  private FreshObjects() {}

  static void follow(Trial trial) {
    inForce = trial.has(Condition.FRESH_OBJECTS);
  }

  @Before(in = NEW_READER, method = "nextKeyValue")
  public static void nextInput(Object reader) {
    if (inForce) {
      COPIES.get().clear();
    }
  }

  @After(
      in = NEW_READER,
      method = {"getCurrentKey", "getCurrentValue"})
  public static @Nullable Object input(@Nullable Object original, Object reader)
      throws IOException {
    if (!inForce || original == null) {
      return original;
    }
    Map<Object, Object> copies = COPIES.get();
    if (!copies.containsKey(original)) {
      copies.put(original, copy(original));
    }
    return copies.get(original);
  }

  @Redirect(in = "mapred.MapRunner")
  public static void map(
      org.apache.hadoop.mapred.Mapper<Object, Object, Object, Object> mapper,
      Object key,
      Object value,
      OutputCollector<Object, Object> output,
      Reporter reporter)
      throws IOException {
    mapper.map(inForce ? copy(key) : key, inForce ? copy(value) : value, output, reporter);
  }

  /** Within a group the key stays one object, which moves with the values. */
  @Before(in = NEW_GROUPS, method = "nextKeyValue")
  public static void nextRecord(Object context) {
    if (inForce) {
      PrivateMembers.set(ReduceContextImpl.class, "value", context, null);
      if (PrivateMembers.get(ReduceContextImpl.class, "nextKeyIsSame", context).equals(false)) {
        PrivateMembers.set(ReduceContextImpl.class, "key", context, null);
      }
    }
  }

  @Redirect(in = NEW_GROUPS)
  public static Object deserialize(Deserializer<Object> deserializer, @Nullable Object old)
      throws IOException {
    return inForce ? counted(deserializer.deserialize(old)) : deserializer.deserialize(old);
  }

  /**
   * The values that a {@code MarkableIterator} gives again, and all records of the {@code mapred}
   * API.
   */
  @Redirect(
      in = {NEW_GROUPS + "$ValueIterator", OLD_GROUPS},
      method = "deserialize")
  public static Object deserializeAnew(Deserializer<Object> deserializer, @Nullable Object old)
      throws IOException {
    return inForce ? counted(deserializer.deserialize(null)) : deserializer.deserialize(old);
  }

  /** Only Hadoop's simple classes are sure to survive a copy: input need not be serializable. */
  private static Object copy(Object original) throws IOException {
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

  private static Object counted(Object record) {
    trim(record, 0);
    Rehearsal.current().count(Condition.FRESH_OBJECTS, 1);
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
