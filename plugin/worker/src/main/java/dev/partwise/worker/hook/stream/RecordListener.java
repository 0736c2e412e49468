package dev.partwise.worker.hook.stream;

import java.io.IOException;
import org.apache.hadoop.mapred.OutputCollector;
import org.apache.hadoop.mapred.RawKeyValueIterator;
import org.apache.hadoop.mapreduce.lib.input.FileSplit;
import org.apache.hadoop.mapreduce.task.ReduceContextImpl;
import org.jspecify.annotations.Nullable;

/**
 * Hears what becomes of one task's records, the same on both APIs. The threads that the task
 * starts, such as the one that spills, tell it too.
 */
public interface RecordListener {
  /** One run of a combiner over sorted records. */
  interface Combiner {
    void run(RawKeyValueIterator sorted, OutputCollector<?, ?> output) throws Throwable;
  }

  /** The task opens a file to read it by lines, as its input or for any other purpose. */
  default void readsLines(FileSplit split) throws IOException {}

  /** The mapper is done with its record, and Hadoop's reader fetches the next. */
  default void reading() {}

  /** The reader has a record, whose key and value follow, or is at its end. */
  default void read(boolean more) {}

  /** Returns what a mapper of the {@code mapreduce} API gets for this key or value. */
  default Object replace(Object input) throws IOException {
    return input;
  }

  default void readKey(@Nullable Object key) {}

  default void readValue(@Nullable Object value) {}

  /** The mapper's output has been serialized for a reducer. */
  default void emitted(Object key, Object value, int partition) {}

  /** Returns what runs in place of the combiner. */
  default Combiner combining(Combiner combiner) {
    return combiner;
  }

  /** A combiner is about to write a record. */
  default void combined(Object key, Object value) throws IOException {}

  /** Takes the end of the shuffle, and returns what the reducer gets. */
  default RawKeyValueIterator shuffled(RawKeyValueIterator sorted) {
    return sorted;
  }

  /** A reducer or a combiner of the {@code mapreduce} API is about to deserialize a record. */
  default void deserializing(ReduceContextImpl<?, ?, ?, ?> context) {}

  /** A reducer or a combiner gets its next key, which ends any group before it. */
  default void groupBegan(@Nullable Object key) {}

  /** One of the sorted records has gone into the group, whether or not the user's code reads it. */
  default void passed() {}

  default void reachedValue(@Nullable Object value) {}

  /** The user's code has asked for a further value, and the group has none. */
  default void valuesUsedUp() {}

  /** A {@code reset} lets the group's values be read again. */
  default void valuesRewound() {}

  /** No group is under way until the next begins. */
  default void groupEnded() {}

  /** A record is about to be handed to an output format. */
  default void writing(@Nullable Object key, @Nullable Object value) {}

  /** Takes what tells the record's writer from the task's others. */
  default void wrote(Object writer, @Nullable Object key, @Nullable Object value) {}

  default void taskEnded(boolean failed) {}
}
