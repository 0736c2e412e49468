package dev.partwise.worker.hooks.trace;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.partwise.weave.After;
import dev.partwise.weave.Before;
import dev.partwise.weave.Redirect;
import dev.partwise.worker.probe.Snapshot;
import java.io.DataOutputStream;
import java.io.IOException;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.hadoop.io.NullWritable;
import org.jspecify.annotations.Nullable;

/** Sees what reaches the output: text by its lines, and anything else by its records. */
public final class OutputTraceHooks {
  private static final String NEW_LINES = "mapreduce.lib.output.TextOutputFormat$LineRecordWriter";
  private static final String OLD_LINES = "mapred.TextOutputFormat$LineRecordWriter";
  private static final String NAMED = "mapreduce.lib.output.MultipleOutputs";

  private OutputTraceHooks() {}

  @After(
      in = {NEW_LINES, OLD_LINES},
      method = "<init>")
  public static void created(Object writer, DataOutputStream out, String separator) {
    TaskTrace task = TaskTrace.current();
    if (task != null) {
      task.files().claim(writer);
    }
  }

  @Redirect(in = {NEW_LINES, OLD_LINES})
  public static void write(DataOutputStream out, byte[] bytes) throws IOException {
    write(out, bytes, 0, bytes.length);
  }

  @Redirect(in = {NEW_LINES, OLD_LINES})
  public static void write(DataOutputStream out, byte[] bytes, int offset, int length)
      throws IOException {
    TaskTrace task = TaskTrace.current();
    if (task != null) {
      task.work().line.write(bytes, offset, length);
    }
    out.write(bytes, offset, length);
  }

  @After(
      in = {NEW_LINES, OLD_LINES},
      method = "write")
  public static void wroteLine(Object writer, Object key, Object value) {
    TaskTrace task = TaskTrace.current();
    if (task != null) {
      task.work()
          .line
          .toString(UTF_8)
          .lines()
          .forEach(line -> task.wrote(task.files().of(writer, false), line));
      task.work().line.reset();
      task.work().wroteLine = true;
    }
  }

  @Before(
      in = {
        "mapred.ReduceTask$NewTrackingRecordWriter",
        "mapred.ReduceTask$OldTrackingRecordWriter",
        "mapred.MapTask$NewDirectOutputCollector"
      },
      method = "write")
  public static void writing(Object writer, @Nullable Object key, @Nullable Object value) {
    TaskTrace task = TaskTrace.current();
    if (task != null) {
      task.work().wroteLine = false;
    }
  }

  @After(
      in = {
        "mapred.ReduceTask$NewTrackingRecordWriter",
        "mapred.ReduceTask$OldTrackingRecordWriter",
        "mapred.MapTask$NewDirectOutputCollector"
      },
      method = "write")
  public static void wrote(Object writer, @Nullable Object key, @Nullable Object value) {
    TaskTrace task = TaskTrace.current();
    if (task != null && !task.work().wroteLine) {
      String text =
          Stream.of(key, value)
              .filter(part -> part != null && !(part instanceof NullWritable))
              .map(Snapshot::show)
              .collect(Collectors.joining("\t"));
      task.wrote(task.files().of(writer, true), text);
    }
  }

  @Before(in = "mapred.MapTask$DirectMapOutputCollector", method = "collect")
  public static void collecting(Object writer, Object key, Object value, int partition) {
    writing(writer, key, value);
  }

  @After(in = "mapred.MapTask$DirectMapOutputCollector")
  public static void collect(Object writer, Object key, Object value, int partition) {
    wrote(writer, key, value);
  }

  @Before(in = NAMED, method = "write")
  public static void writingNamed(Object outputs, Object key, Object value, String path) {
    writing(path, key, value);
  }

  @After(in = NAMED, method = "write")
  public static void wroteNamed(Object outputs, Object key, Object value, String path) {
    wrote(path, key, value);
  }

  @Before(in = NAMED, method = "write")
  public static void writingNamed(
      Object outputs, String name, Object key, Object value, String path) {
    writing(path, key, value);
  }

  @After(in = NAMED, method = "write")
  public static void wroteNamed(
      Object outputs, String name, Object key, Object value, String path) {
    wrote(path, key, value);
  }
}
