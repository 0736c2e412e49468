package dev.partwise.junit.task;

import static java.util.Objects.requireNonNull;

import dev.partwise.protocol.files.Folders;
import java.io.Closeable;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Stream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapred.Counters;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapreduce.MRJobConfig;
import org.apache.hadoop.mapreduce.OutputCommitter;
import org.apache.hadoop.mapreduce.TaskAttemptID;
import org.apache.hadoop.mapreduce.TaskCounter;
import org.apache.hadoop.mapreduce.TaskType;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;
import org.apache.hadoop.mapreduce.lib.output.NullOutputFormat;
import org.apache.hadoop.mapreduce.task.TaskAttemptContextImpl;

/**
 * One run of a task in a unit test: its settings, its temporary files, its output and its counters.
 */
final class TaskRun implements Closeable {
  private static final String ID = "partwise.junit.run";
  private static final Map<String, TaskRun> RUNNING = new ConcurrentHashMap<>();
  private static final AtomicLong LAST_ID = new AtomicLong();

  /** Runs the mapper or reducer over its input. */
  interface Work {
    void run(TaskRun run) throws IOException, InterruptedException;
  }

  private final String id = Long.toString(LAST_ID.incrementAndGet());
  private final TaskConf conf;
  private final TaskAttemptID attempt;
  private final TaskReporter reporter = new TaskReporter();
  private final String separator;
  private final MainOutput output;
  private final SortedMap<String, CapturedFile> files = new ConcurrentSkipListMap<>();
  private final TaskCacheFiles cacheFiles = new TaskCacheFiles();
  private final Path folder;
  private final org.apache.hadoop.fs.Path outputFolder;

  private TaskRun(TaskSetup setup, Object task, TaskType type, List<String> lines)
      throws IOException {
    this.conf =
        new TaskConf(
            setup.conf(),
            () ->
                Stream.of(
                        StringConstants.INSTANCE.get(task.getClass()).stream(),
                        setup.texts(),
                        lines.stream())
                    .flatMap(texts -> texts));
    this.attempt = new TaskAttemptID("local", 1, type, 0, 0);
    this.separator = conf.get("mapreduce.output.textoutputformat.separator", "\t");
    boolean isMap = type == TaskType.MAP;
    this.output =
        new MainOutput(
            new CapturedFile(separator),
            setup.serializations(),
            reporter.getCounter(
                isMap ? TaskCounter.MAP_OUTPUT_RECORDS : TaskCounter.REDUCE_OUTPUT_RECORDS),
            isMap && conf.getNumReduceTasks() > 0);
    this.folder = Files.createTempDirectory("partwise-junit");
    this.outputFolder = new org.apache.hadoop.fs.Path(folder.resolve("output").toFile().toURI());
    conf.set(ID, id);
    conf.set("hadoop.tmp.dir", folder.resolve("tmp").toString());
    conf.set(FileOutputFormat.OUTDIR, outputFolder.toString());
    conf.set(MRJobConfig.OUTPUT_FORMAT_CLASS_ATTR, CapturingFormat.class.getName());
    conf.set(MRJobConfig.ID, attempt.getJobID().toString());
    conf.set(MRJobConfig.TASK_ID, attempt.getTaskID().toString());
    conf.set(MRJobConfig.TASK_ATTEMPT_ID, attempt.toString());
    conf.setBoolean(MRJobConfig.TASK_ISMAP, isMap);
    conf.setInt(MRJobConfig.TASK_PARTITION, 0);
  }

  /**
   * Runs a task and returns its output.
   *
   * @param lines the input lines, or an empty list if the input is records
   * @param mainFile the name of the task's main output file, such as {@code part-m-00000}
   */
  static TaskOutput run(
      TaskSetup setup, Object task, TaskType type, List<String> lines, String mainFile, Work work) {
    try (TaskRun run = new TaskRun(setup, task, type, lines)) {
      RUNNING.put(run.id, run);
      if (!setup.cacheFiles().isEmpty()) {
        run.cacheFiles.open(setup.cacheFiles(), run.folder("cache"), run.conf);
      }
      work.run(run);
      return run.finish(mainFile);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    } catch (InterruptedException e) {
      throw new UncheckedIOException(new IOException(e));
    } catch (IllegalArgumentException | ClassCastException e) {
      throw withAdvice(e);
    }
  }

  /**
   * Returns the running task that owns this configuration. This also works for a copy of the task's
   * configuration.
   */
  static TaskRun of(Configuration conf) {
    return requireNonNull(RUNNING.get(conf.get(ID)), "The task has ended already.");
  }

  JobConf conf() {
    return conf;
  }

  TaskAttemptID attempt() {
    return attempt;
  }

  TaskReporter reporter() {
    return reporter;
  }

  MainOutput output() {
    return output;
  }

  OutputCommitter committer() {
    return new NullOutputFormat<>().getOutputCommitter(new TaskAttemptContextImpl(conf, attempt));
  }

  /** Creates a temporary folder, which is deleted when the task ends. */
  Path folder(String name) throws IOException {

    return Files.createDirectory(folder.resolve(name));
  }

  /**
   * Opens an in-memory output file.
   *
   * @param path absolute, or relative to the output folder
   */
  CapturedFile open(String path) {
    String name =
        outputFolder
            .toUri()
            .relativize(new org.apache.hadoop.fs.Path(outputFolder, path).toUri())
            .getPath();
    CapturedFile file = new CapturedFile(separator);
    if (files.putIfAbsent(name, file) != null) {
      throw new AssertionError(
          "The task opened "
              + name
              + " twice, which Hadoop refuses. Create one MultipleOutputs in setup(), and use it for all records.");
    }
    return file;
  }

  @Override
  public void close() throws IOException {
    RUNNING.remove(id);
    try (cacheFiles) {
      Folders.delete(folder);
    }
  }

  private TaskOutput finish(String mainFile) {
    SortedMap<String, List<String>> written = new TreeMap<>();
    files.forEach(
        (name, file) -> {
          if (!file.isClosed()) {
            throw new AssertionError(
                "The task ended with "
                    + name
                    + " still open, which leaves that file empty or cut short. Call close() on the MultipleOutputs in cleanup(), or in close() on the mapred API.");
          }
          written.put(name, file.lines());
        });
    List<String> lines = output.lines();
    if (!lines.isEmpty()) {
      written.put(mainFile, lines);
    }
    Map<List<String>, Long> counters = new LinkedHashMap<>();
    for (Counters.Group group : reporter.counters()) {
      group.forEach(
          counter -> counters.put(List.of(group.getName(), counter.getName()), counter.getValue()));
    }
    return new TaskOutput(lines, written, counters, output::readBack);
  }

  /**
   * Adds advice to an exception that comes from a limit of the tester rather than from a bug in the
   * task. Returns other exceptions unchanged.
   */
  private static RuntimeException withAdvice(RuntimeException e) {
    String message = String.valueOf(e.getMessage());
    boolean isUndeclared =
        message.matches("Named output '.*' not defined|Undefined named output '.*'");
    if (isUndeclared && e.getStackTrace()[0].getClassName().startsWith("org.apache.hadoop.")) {
      return new IllegalArgumentException(
          message
              + ". Declare all of the task's named outputs in the test: set(\""
              + TaskConf.NAMES
              + "\", \"name1 name2\").",
          e);
    }
    return isUndeclared || message.contains(NullOutputFormat.class.getName())
        ? new IllegalStateException(
            "The task writes its own files, so it can only run in a complete job. Test it with JobTester.",
            e)
        : e;
  }
}
