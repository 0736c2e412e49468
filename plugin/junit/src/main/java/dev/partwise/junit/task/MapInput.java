package dev.partwise.junit.task;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.Iterator;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapred.Counters;
import org.apache.hadoop.mapred.LineRecordReader;
import org.apache.hadoop.mapreduce.InputSplit;
import org.apache.hadoop.mapreduce.RecordReader;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import org.apache.hadoop.mapreduce.lib.input.KeyValueLineRecordReader;
import org.jspecify.annotations.Nullable;

/**
 * Feeds a mapper its records. Like Hadoop's record readers, it reuses the same key and value
 * objects for every record.
 */
abstract class MapInput extends RecordReader<Object, Object> {
  private final Counters.Counter counter;
  @Nullable Object key;
  @Nullable Object value;

  private MapInput(Counters.Counter counter) {
    this.counter = counter;
  }

  static MapInput ofRecords(List<SerializedRecord> records, Counters.Counter counter) {
    Iterator<SerializedRecord> rest = records.iterator();
    return new MapInput(counter) {
      @Override
      boolean advance() throws IOException {
        if (!rest.hasNext()) {
          return false;
        }
        SerializedRecord next = rest.next();
        key = next.key().read(key);
        value = next.value().read(value);
        return true;
      }
    };
  }

  /**
   * Reads text as {@code TextInputFormat} does.
   *
   * @param hasKeys whether to split each line into a key and a value instead, as {@code
   *     KeyValueTextInputFormat} does
   */
  static MapInput ofText(byte[] text, boolean hasKeys, Configuration conf, Counters.Counter counter)
      throws IOException {
    String delimiter = hasKeys ? null : conf.get("textinputformat.record.delimiter");
    LineRecordReader lines =
        new LineRecordReader(
            new ByteArrayInputStream(text),
            0,
            text.length,
            conf,
            delimiter == null ? null : delimiter.getBytes(UTF_8));
    byte separator =
        (byte)
            conf.get("mapreduce.input.keyvaluelinerecordreader.key.value.separator", "\t")
                .charAt(0);
    LongWritable offset = new LongWritable();
    Text line = new Text();
    Text beforeSeparator = new Text();
    Text afterSeparator = new Text();
    return new MapInput(counter) {
      @Override
      boolean advance() throws IOException {
        if (!lines.next(offset, line)) {
          // As in Hadoop: at the end of the input, TextInputFormat's reader sets the key and value
          // to null, and KeyValueTextInputFormat's reader keeps them.
          key = hasKeys ? key : null;
          value = hasKeys ? value : null;
          return false;
        }
        if (hasKeys) {
          KeyValueLineRecordReader.setKeyValue(
              beforeSeparator,
              afterSeparator,
              line.getBytes(),
              line.getLength(),
              KeyValueLineRecordReader.findSeparator(
                  line.getBytes(), 0, line.getLength(), separator));
        }
        key = hasKeys ? beforeSeparator : offset;
        value = hasKeys ? afterSeparator : line;
        return true;
      }
    };
  }

  /** Moves to the next record. Returns false if there is none. */
  abstract boolean advance() throws IOException;

  @Override
  public boolean nextKeyValue() throws IOException {
    boolean more = advance();
    counter.increment(more ? 1 : 0);
    return more;
  }

  @Override
  public @Nullable Object getCurrentKey() {
    return key;
  }

  @Override
  public @Nullable Object getCurrentValue() {
    return value;
  }

  @Override
  public void initialize(InputSplit split, TaskAttemptContext task) {}

  @Override
  public float getProgress() {
    return 0;
  }

  @Override
  public void close() {}
}
