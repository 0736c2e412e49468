package dev.partwise.worker.trace;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.partwise.protocol.RunConditions;
import dev.partwise.worker.hook.Contexts;
import dev.partwise.worker.hook.stream.InputPosition;
import dev.partwise.worker.hook.stream.ReadHooks;
import dev.partwise.worker.hook.stream.SampleTasks;
import dev.partwise.worker.hook.stream.TaskStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.List;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.io.serializer.SerializationFactory;
import org.apache.hadoop.io.serializer.Serializer;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapred.RawKeyValueIterator;
import org.apache.hadoop.mapred.Task;
import org.apache.hadoop.mapreduce.lib.input.FileSplit;

/** Calls the hooks of a traced run in the order in which Hadoop's tasks reach them. */
public final class TracedRun {
  private final Path root;
  private final JobConf conf = SampleTasks.conf(1);
  private final TraceLog log;
  private final Object hadoop = new Object();
  private int job = 1;
  private RawKeyValueIterator sorted;
  private TaskTrace task;

  public TracedRun(Path root) throws IOException {
    this.root = root;
    this.log =
        TraceLog.begin(
            Contexts.started(root, RunConditions.recording(RunConditions.Recording.LINEAGE))
                .request());
  }

  /** Returns the run's folder, which holds that of the trace. */
  public Path folder() {
    return root.resolve("run");
  }

  /** Begins a mapper that reads a file by lines, from an offset on. */
  public void beginMap(int number, Path file, long start) throws IOException {
    FileSplit split = SampleTasks.split(file, start);
    begin(SampleTasks.map(job, number)).reads(split.toString());
    ReadHooks.readsLines(hadoop, split, null);
  }

  public void read(String line) {
    ReadHooks.next(ReadHooks.readLine(true, hadoop), hadoop, new LongWritable(), new Text(line));
  }

  public void emit(String key, String value, int partition) throws IOException {
    TraceHooks.collect(hadoop, key, value, partition);
    @SuppressWarnings("unchecked") // The hook takes a serializer of any type.
    Serializer<Object> serializer =
        (Serializer<Object>)
            (Serializer<?>) new SerializationFactory(conf).getSerializer(Text.class);
    serializer.open(
        new OutputStream() {
          @Override
          public void write(int next) {
            TraceHooks.buffer(hadoop, new byte[] {(byte) next}, 0, 1);
          }
        });
    TraceHooks.serialize(serializer, new Text(key));
    TraceHooks.serialize(serializer, new Text(value));
    task.emitted(new Text(key), new Text(value), partition);
  }

  /** Runs a combiner that writes one value for the values of one key. */
  public void combine(String key, List<String> values, String result) throws Throwable {
    task.combining(
            (records, output) -> {
              sorted = records;
              group(key, values);
              task.combined(new Text(key), new Text(result));
            })
        .run(
            SampleTasks.sorted(
                values.stream().map(value -> key + "=" + value).toArray(String[]::new)),
            null);
  }

  public void beginReduce(int number, String... records) {
    begin(SampleTasks.reduce(job, number));
    sorted = task.shuffled(SampleTasks.sorted(records));
  }

  /** Takes the next of the sorted records into one call. */
  public void group(String key, List<String> values) throws IOException {
    task.groupBegan(new Text(key));
    for (String value : values) {
      sorted.next();
      task.passed();
      task.reachedValue(new Text(value));
    }
  }

  /** Has the task's writer of text open a file. */
  public void open(Path file) {
    task.files().opened(file, () -> false);
    TraceHooks.created(hadoop, null, "\t");
  }

  public void write(String text) throws IOException {
    task.writing(null, null);
    TraceHooks.write(
        new DataOutputStream(OutputStream.nullOutputStream()), (text + "\n").getBytes(UTF_8));
    TraceHooks.wroteLine(hadoop, null, null);
    task.wrote(hadoop, new Text(text), null);
  }

  public void endJob() throws IOException {
    TaskStream.end(false);
    TraceLog.endJob(SampleTasks.jobId(job++));
  }

  /** Ends the last job and the run, unless that has been done. */
  public void end() throws IOException {
    if (TraceLog.current() != null) {
      endJob();
      log.close(root.resolve("output"));
    }
  }

  TaskTrace task() {
    return task;
  }

  private InputPosition begin(Task next) {
    TaskStream.end(false);
    InputPosition position = new InputPosition(conf);
    task = new TaskTrace(log, next, conf, position);
    TaskStream.begin(position, List.of(task));
    return position;
  }
}
