package dev.partwise.junit.task;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.AbstractMap;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.apache.hadoop.io.serializer.SerializationFactory;
import org.apache.hadoop.mapred.Counters;
import org.apache.hadoop.mapred.OutputCollector;
import org.apache.hadoop.mapreduce.RecordWriter;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import org.jspecify.annotations.Nullable;

/** Captures the records that a task writes to its {@code Context} or {@code OutputCollector}. */
final class MainOutput extends RecordWriter<Object, Object>
    implements OutputCollector<Object, Object> {
  private final CapturedFile file;
  private final SerializationFactory serializations;
  private final Counters.Counter counter;
  private final boolean isShuffled;
  private final List<SerializedRecord> records = new ArrayList<>();

  /**
   * Creates an empty output.
   *
   * @param isShuffled whether the records go on to a reducer. They are then serialized and read
   *     back, as in a shuffle.
   */
  MainOutput(
      CapturedFile file,
      SerializationFactory serializations,
      Counters.Counter counter,
      boolean isShuffled) {
    this.file = file;
    this.serializations = serializations;
    this.counter = counter;
    this.isShuffled = isShuffled;
  }

  @Override
  public synchronized void write(@Nullable Object key, @Nullable Object value) throws IOException {
    SerializedRecord record = new SerializedRecord(snapshotOf(key), snapshotOf(value));
    if (isShuffled) {
      requireAShuffle("key", record, SerializedRecord::key);
      requireAShuffle("value", record, SerializedRecord::value);
    }
    file.write(
        isShuffled ? afterShuffle(record.key()) : key,
        isShuffled ? afterShuffle(record.value()) : value);
    records.add(record);
    counter.increment(1);
  }

  @Override
  public void collect(@Nullable Object key, @Nullable Object value) throws IOException {
    write(key, value);
  }

  @Override
  public void close(TaskAttemptContext task) {}

  List<String> lines() {
    return file.lines();
  }

  List<Map.Entry<@Nullable Object, @Nullable Object>> readBack() {
    List<Map.Entry<@Nullable Object, @Nullable Object>> copies = new ArrayList<>();
    try {
      for (SerializedRecord record : records) {
        copies.add(
            new AbstractMap.SimpleImmutableEntry<>(
                record.key().read(null), record.value().read(null)));
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return copies;
  }

  private Serialized snapshotOf(@Nullable Object part) throws IOException {
    try {
      Serialized snapshot = Serialized.of(part, serializations);
      if (!isShuffled) {
        snapshot.read(null);
      }
      return snapshot;
    } catch (IOException | RuntimeException e) {
      if (isShuffled) {
        throw e;
      }
      // Hadoop could not serialize the object, so keep the object itself. That is no error for
      // a job's final records, which TextOutputFormat writes without serializing them.
      return Serialized.asItIs(part);
    }
  }

  private static @Nullable Object afterShuffle(Serialized part) throws IOException {
    try {
      return part.read(null);
    } catch (IOException | RuntimeException e) {
      throw notForAReducer(
          "a " + part.type().getName() + " that a reducer could not read: " + e, e);
    }
  }

  /**
   * Throws if Hadoop's shuffle would reject this key or value. A JDK class such as String is
   * rejected if it cannot be serialized. Any other class is accepted even then, because the real
   * driver may register a serialization for it, as with Avro. All keys must have the same class,
   * and so must all values.
   */
  private void requireAShuffle(
      String what, SerializedRecord record, Function<SerializedRecord, Serialized> part) {
    Class<?> type = part.apply(record).type();
    if (!part.apply(record).hasBytes() && type.getModule().isNamed()) {
      throw notForAReducer(
          "a "
              + what
              + " that is "
              + (type == Void.class ? "null" : "a " + type.getName())
              + ", which Hadoop cannot give to a reducer",
          null);
    }
    Class<?> first = records.isEmpty() ? type : part.apply(records.get(0)).type();
    if (type != first) {
      throw notForAReducer(
          "%ss of two classes, %s and %s, but a reducer accepts only one class"
              .formatted(what, first.getName(), type.getName()),
          null);
    }
  }

  private static AssertionError notForAReducer(String what, @Nullable Exception cause) {
    return new AssertionError(
        "The mapper wrote "
            + what
            + ". If its job has no reducer, add set(\"mapreduce.job.reduces\", \"0\") to the test.",
        cause);
  }
}
