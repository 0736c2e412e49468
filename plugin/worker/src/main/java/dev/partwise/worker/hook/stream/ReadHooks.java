package dev.partwise.worker.hook.stream;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.partwise.protocol.hook.After;
import dev.partwise.protocol.hook.Before;
import dev.partwise.protocol.hook.Hooks;
import dev.partwise.protocol.hook.Layer;
import dev.partwise.worker.driver.classloading.PrivateMembers;
import java.io.IOException;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.lib.input.FileSplit;
import org.apache.hadoop.mapreduce.lib.input.LineRecordReader;
import org.apache.hadoop.util.LineReader;
import org.jspecify.annotations.Nullable;

/** Notifies a task's listeners as records pass from the record reader to the mapper. */
@Hooks(Layer.STREAM)
public final class ReadHooks {
  private static final String NEW_READER = "mapred.MapTask$NewTrackingRecordReader";
  private static final String OLD_READER = "mapred.MapTask$TrackedRecordReader";
  private static final String NEW_LINES = "mapreduce.lib.input.LineRecordReader";
  private static final String OLD_LINES = "mapred.LineRecordReader";

  private ReadHooks() {}

  @Before(in = NEW_READER, method = "nextKeyValue")
  public static void reading(Object reader) {
    for (RecordListener listener : TaskStream.listeners()) {
      listener.reading();
    }
  }

  @Before(in = OLD_READER, method = "next")
  public static void reading(Object reader, Object key, Object value) {
    reading(reader);
  }

  @After(in = NEW_READER)
  public static boolean nextKeyValue(boolean more, Object reader) {
    InputPosition position = more ? TaskStream.position() : null;
    if (position != null) {
      position.gaveRecord();
    }
    for (RecordListener listener : TaskStream.listeners()) {
      listener.read(more);
    }
    return more;
  }

  @After(in = OLD_READER)
  public static boolean next(boolean more, Object reader, Object key, Object value) {
    if (nextKeyValue(more, reader)) {
      for (RecordListener listener : TaskStream.listeners()) {
        listener.readKey(key);
        listener.readValue(value);
      }
    }
    return more;
  }

  @After(in = NEW_READER)
  public static @Nullable Object getCurrentKey(@Nullable Object read, Object reader)
      throws IOException {
    Object key = read;
    for (RecordListener listener : TaskStream.listeners()) {
      key = key == null ? null : listener.replace(key);
      listener.readKey(key);
    }
    return key;
  }

  @After(in = NEW_READER)
  public static @Nullable Object getCurrentValue(@Nullable Object read, Object reader)
      throws IOException {
    Object value = read;
    for (RecordListener listener : TaskStream.listeners()) {
      value = value == null ? null : listener.replace(value);
      listener.readValue(value);
    }
    return value;
  }

  @Before(in = NEW_LINES, method = "initialize")
  public static void readsLines(Object reader, Object split, @Nullable Object context)
      throws IOException {
    InputPosition position = TaskStream.position();
    if (position != null && split instanceof FileSplit file) {
      position.readsLines(reader, file, delimiterOf(reader));
      for (RecordListener listener : TaskStream.listeners()) {
        listener.readsLines(file);
      }
    }
  }

  @After(in = OLD_LINES, method = "<init>")
  public static void readsLines(
      Object reader, Configuration conf, org.apache.hadoop.mapred.FileSplit split, byte[] delimiter)
      throws IOException {
    readsLines(
        reader, new FileSplit(split.getPath(), split.getStart(), split.getLength(), null), null);
  }

  @After(in = NEW_LINES, method = "nextKeyValue")
  public static boolean readLine(boolean more, Object reader) {
    InputPosition position = more ? TaskStream.position() : null;
    if (position != null) {
      position.gaveLine(reader);
    }
    return more;
  }

  @After(in = OLD_LINES, method = "next")
  public static boolean readLine(boolean more, Object reader, LongWritable offset, Text line) {
    return readLine(more, reader);
  }

  /**
   * Returns a line reader's custom record delimiter, or null if it has none. Each byte of the
   * delimiter is stored as one ISO-8859-1 character.
   */
  private static @Nullable String delimiterOf(Object reader) {
    Object bytes = null;
    if (reader instanceof LineRecordReader) {
      bytes = PrivateMembers.get(LineRecordReader.class, "recordDelimiterBytes", reader);
    } else if (reader instanceof org.apache.hadoop.mapred.LineRecordReader) {
      bytes =
          PrivateMembers.get(
              LineReader.class,
              "recordDelimiterBytes",
              PrivateMembers.get(org.apache.hadoop.mapred.LineRecordReader.class, "in", reader));
    }
    return bytes instanceof byte[] delimiter ? new String(delimiter, ISO_8859_1) : null;
  }
}
