package dev.partwise.worker.hook.stream;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.apache.hadoop.io.DataInputBuffer;
import org.apache.hadoop.io.DataOutputBuffer;
import org.apache.hadoop.io.RawComparator;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapred.MapTask;
import org.apache.hadoop.mapred.RawKeyValueIterator;
import org.apache.hadoop.mapred.ReduceTask;
import org.apache.hadoop.mapred.TaskAttemptID;
import org.apache.hadoop.mapreduce.JobID;
import org.apache.hadoop.mapreduce.TaskType;
import org.apache.hadoop.mapreduce.counters.GenericCounter;
import org.apache.hadoop.mapreduce.lib.input.FileSplit;
import org.apache.hadoop.mapreduce.task.ReduceContextImpl;
import org.apache.hadoop.util.Progress;

/** Hadoop's objects for tasks whose keys and values are texts. A record is written "key=value". */
public final class SampleTasks {
  private SampleTasks() {}

  /**
   * Returns job settings without Hadoop's default files, which take longer to parse than a test
   * takes to run.
   */
  public static JobConf conf(int reducers) {
    JobConf conf = new JobConf(false);
    conf.setJobName("words");
    conf.setNumReduceTasks(reducers);
    conf.setMapOutputKeyClass(Text.class);
    conf.setMapOutputValueClass(Text.class);
    return conf;
  }

  public static String jobId(int job) {
    return new JobID("local", job).toString();
  }

  public static MapTask map(int job, int number) {
    return new MapTask(
        "job.xml", new TaskAttemptID("local", job, TaskType.MAP, number, 0), number, null, 1);
  }

  public static ReduceTask reduce(int job, int number) {
    return new ReduceTask(
        "job.xml", new TaskAttemptID("local", job, TaskType.REDUCE, number, 0), number, 1, 1);
  }

  /** Returns the split from an offset to the end of a file. */
  public static FileSplit split(Path file, long start) {
    return new FileSplit(
        new org.apache.hadoop.fs.Path(file.toUri()), start, file.toFile().length() - start, null);
  }

  /**
   * Returns the context through which a reducer of the {@code mapreduce} API would read these
   * records.
   */
  public static ReduceContextImpl<Text, Text, Text, Text> reduceContext(String... records)
      throws IOException, InterruptedException {
    JobConf conf = conf(1);
    @SuppressWarnings("unchecked") // Hadoop's comparators are raw types.
    RawComparator<Text> order = conf.getOutputKeyComparator();
    return new ReduceContextImpl<>(
        conf,
        reduce(1, 0).getTaskID(),
        sorted(records),
        new GenericCounter(),
        new GenericCounter(),
        null,
        null,
        null,
        order,
        Text.class,
        Text.class);
  }

  /** Serializes records, and keeps their order. */
  public static RawKeyValueIterator sorted(String... records) {
    Iterator<String> rest = List.of(records).iterator();
    DataInputBuffer key = new DataInputBuffer();
    DataInputBuffer value = new DataInputBuffer();
    return new RawKeyValueIterator() {
      @Override
      public boolean next() throws IOException {
        if (!rest.hasNext()) {
          return false;
        }
        String[] parts = rest.next().split("=", 2);
        fill(key, parts[0]);
        fill(value, parts[1]);
        return true;
      }

      @Override
      public DataInputBuffer getKey() {
        return key;
      }

      @Override
      public DataInputBuffer getValue() {
        return value;
      }

      @Override
      public Progress getProgress() {
        return new Progress();
      }

      @Override
      public void close() {}
    };
  }

  /** Reads all records, and returns the values of each key. */
  public static Map<String, List<String>> groups(RawKeyValueIterator sorted) throws IOException {
    Map<String, List<String>> groups = new LinkedHashMap<>();
    while (sorted.next()) {
      groups
          .computeIfAbsent(Text.readString(sorted.getKey()), key -> new ArrayList<>())
          .add(Text.readString(sorted.getValue()));
    }
    return groups;
  }

  /** Fills a buffer at a non-zero offset, as Hadoop's own buffers are. */
  private static void fill(DataInputBuffer buffer, String text) throws IOException {
    DataOutputBuffer bytes = new DataOutputBuffer();
    bytes.writeInt(-1);
    Text.writeString(bytes, text);
    buffer.reset(bytes.getData(), Integer.BYTES, bytes.getLength() - Integer.BYTES);
  }
}
