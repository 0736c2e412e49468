package dev.partwise.worker.hook.stream;

import java.io.IOException;
import org.apache.hadoop.mapred.OutputCollector;
import org.apache.hadoop.mapred.RawKeyValueIterator;
import org.apache.hadoop.mapreduce.lib.input.FileSplit;
import org.apache.hadoop.mapreduce.task.ReduceContextImpl;
import org.jspecify.annotations.Nullable;

/**
 * Receives events about one task's records. The events are the same for the old and the new
 * MapReduce API. They may also come from threads that the task starts, such as the spill thread.
 */
public interface RecordListener {
  /** One run of a combiner over sorted records. */
  interface Combiner {
    void run(RawKeyValueIterator sorted, OutputCollector<?, ?> output) throws Throwable;
  }

  /**
   * Called when the task opens a file with a line reader, as its input or for any other purpose.
   */
  default void readsLines(FileSplit split) throws IOException {}

  /** Called when the mapper has finished a record, before the record reader fetches the next. */
  default void reading() {}

  /**
   * Called after the record reader has tried to fetch a record.
   *
   * @param more true if there is a record, whose key and value are reported next; false at the end
   *     of the input
   */
  default void read(boolean more) {}

  /**
   * Returns the object that a mapper of the new {@code mapreduce} API receives in place of this key
   * or value.
   */
  default Object replace(Object input) throws IOException {
    return input;
  }

  default void readKey(@Nullable Object key) {}

  default void readValue(@Nullable Object value) {}

  /** Called after a map output record has been serialized for a reducer. */
  default void emitted(Object key, Object value, int partition) {}

  /** Returns the combiner to run, which may wrap or replace the given one. */
  default Combiner combining(Combiner combiner) {
    return combiner;
  }

  /** Called before a combiner writes a record. */
  default void combined(Object key, Object value) throws IOException {}

  /**
   * Called at the end of the shuffle with the merged records. Returns the records to pass to the
   * reducer.
   */
  default RawKeyValueIterator shuffled(RawKeyValueIterator sorted) {
    return sorted;
  }

  /**
   * Called before a reducer or a combiner of the new {@code mapreduce} API deserializes a record.
   */
  default void deserializing(ReduceContextImpl<?, ?, ?, ?> context) {}

  /**
   * Called when a reducer or a combiner receives its next key. This also ends the previous key's
   * group.
   */
  default void groupBegan(@Nullable Object key) {}

  /** Called for each record in the current key's group, whether or not the user's code reads it. */
  default void passed() {}

  default void reachedValue(@Nullable Object value) {}

  /** Called when the user's code asks for another value and the current key has none left. */
  default void valuesUsedUp() {}

  /** Called when the user's code calls {@code reset} to read the current key's values again. */
  default void valuesRewound() {}

  /** Called when a key's group has ended. It may also be called when no group has begun. */
  default void groupEnded() {}

  /** Called before a record is passed to an output format. */
  default void writing(@Nullable Object key, @Nullable Object value) {}

  /**
   * Called after a record was passed to an output format.
   *
   * @param writer an object that distinguishes this record writer from the task's other writers
   */
  default void wrote(Object writer, @Nullable Object key, @Nullable Object value) {}

  default void taskEnded(boolean failed) {}
}
