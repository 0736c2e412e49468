package dev.partwise.worker.finding.job;

import dev.partwise.protocol.OutputNames;
import dev.partwise.worker.driver.classloading.JobClasses;
import dev.partwise.worker.driver.log.WorkingFolder;
import dev.partwise.worker.hook.ObservationLog;
import dev.partwise.worker.hook.RunContext;
import dev.partwise.worker.hook.ThreadScope;
import dev.partwise.worker.hook.stream.RecordListener;
import dev.partwise.worker.sandbox.guard.OwnedPaths;
import dev.partwise.worker.trace.TaskTrace;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapred.Task;
import org.apache.hadoop.mapreduce.MRConfig;
import org.apache.hadoop.mapreduce.MRJobConfig;
import org.jspecify.annotations.Nullable;

/** Observes one attempt of a map or reduce task: the files that it opens, and how it ends. */
final class TaskObserver {

  private static final Pattern FILE_SPLIT = Pattern.compile("(file:.*):\\d+\\+\\d+");

  private static final Pattern CALLS_THE_WRITER =
      Pattern.compile(".*Task\\$\\w*(Direct\\w*Collector|TrackingRecordWriter)");

  private final JobObserver job;
  private final JobConf conf;
  private final TaskName name;
  private final String attempt;
  private final @Nullable Path output;
  private final List<Path> scratchFolders = new ArrayList<>();
  private final UnclosedFile streams = new UnclosedFile();
  private @Nullable TaskFile lastOpened;
  private @Nullable HandedRecords handed;
  private volatile String split = "";
  private volatile boolean openedItsOutput;
  private volatile @Nullable Error exit;

  TaskObserver(JobObserver job, Task task, JobConf conf) {
    this.job = job;
    this.conf = conf;
    this.name = new TaskName(task.isMapTask(), task.getPartition());
    this.attempt = task.getTaskID().toString();
    this.output = FolderObserver.outputOf(conf);

    for (String folder : conf.getTrimmedStrings(MRConfig.LOCAL_DIR)) {
      scratchFolders.add(new File(folder).getAbsoluteFile().toPath());
    }
  }

  /** Returns the observer of the task attempt that the calling thread belongs to, or null. */
  static @Nullable TaskObserver current() {
    return ThreadScope.find(TaskObserver.class);
  }

  void reads(Object inputSplit) {
    split = inputSplit.toString();
  }

  synchronized void opened(ObservedStream stream, boolean append) {
    Path file = stream.path();
    boolean inOutput = output != null && file.startsWith(output);
    if (!inOutput
        && (OwnedPaths.current().isTemporary(file)
            || scratchFolders.stream().anyMatch(file::startsWith))) {
      return;
    }
    List<StackTraceElement> frames = List.of(new Throwable().getStackTrace());
    // Ignore files from copyToLocalFile. On a cluster they go to the container's own disk, so tasks
    // cannot overwrite each other's copies.
    if (!inOutput
        && frames.stream().anyMatch(frame -> frame.getMethodName().equals("copyToLocalFile"))) {
      return;
    }
    List<String> callers = frames.stream().map(StackTraceElement::getClassName).toList();
    boolean named = callers.stream().anyMatch(TaskObserver::isMultipleOutputs);
    streams.opened(stream, named);
    boolean byTheFormat = !named && !isTheTasksOwnCode(frames);
    if (!named) {
      openedItsOutput |= byTheFormat;
      job.noteOwnFile(byTheFormat);
    }
    TaskTrace trace = TaskTrace.current();
    if (trace != null) {
      trace
          .files()
          .opened(WorkingFolder.PATH.resolve(TaskFileTracker.show(file)), stream::isClosed);
    }
    if (!append) {
      TaskFile written = new TaskFile(name);
      job.files().created(file, written, named);
      if (!OutputNames.isMarker(String.valueOf(file.getFileName()))) {
        lastOpened = written;
        if (handed != null && (named || byTheFormat)) {
          handed.opened(written, named);
        }
      }
    }
    // Report a file outside the attempt's work folder only if the project's code took part in
    // opening it. Otherwise the user cannot change where it goes.
    if (!file.toString().contains(attempt)
        && callers.stream()
            .takeWhile(caller -> !callsTheWriter(caller))
            .anyMatch(JobClasses::isInProject)) {
      // Check whether any of the project's code is on the stack between MultipleOutputs and
      // the opening of the file. If so, the project's output format chose the path. If not,
      // the baseOutputPath argument did.
      boolean byBaseOutputPath =
          named
              && callers.stream()
                  .takeWhile(caller -> !isMultipleOutputs(caller))
                  .noneMatch(JobClasses::isInProject);
      job.outsideCommitter().wrote(file, name, byBaseOutputPath);
    }
  }

  /**
   * Marks the file that was opened last as a text file. Called when {@code TextOutputFormat}
   * creates its record writer.
   */
  synchronized void writesText() {
    if (lastOpened != null) {
      lastOpened.isText = true;
    }
  }

  /** Returns a listener that saves the records that this attempt passes to its record writers. */
  synchronized RecordListener keepHandedRecords() {
    int earlierJobs = LocalJobs.current().all().indexOf(job);
    handed =
        new HandedRecords(
            Path.of(RunContext.current().request().places().folder(), ".handed", attempt),
            earlierJobs == 0 ? "" : "job-" + (earlierJobs + 1) + "/",
            name);
    return handed;
  }

  /** Whether this attempt's output format has opened a file. */
  boolean hasOpenedItsOutput() {
    return openedItsOutput;
  }

  /**
   * Whether a stack trace shows a mapper or reducer running its own code, as opposed to a call into
   * its output format.
   */
  private static boolean isTheTasksOwnCode(List<StackTraceElement> frames) {
    return frames.stream()
            .anyMatch(frame -> frame.getMethodName().matches(".*run(New|Old)(Mapper|Reducer).*"))
        && frames.stream().noneMatch(frame -> callsTheWriter(frame.getClassName()));
  }

  /**
   * Whether the named class is one of the Hadoop classes that open, call and close a task's {@code
   * RecordWriter}.
   */
  static boolean callsTheWriter(String className) {
    return CALLS_THE_WRITER.matcher(className).matches();
  }

  private static boolean isMultipleOutputs(String className) {
    return className.endsWith("MultipleOutputs");
  }

  synchronized void deleted(Path path) {
    streams.deleted(path);
    job.files().deleted(path, name);
  }

  /**
   * Fails the task because it has called {@code System.exit}.
   *
   * @param death the error that is thrown in place of ending the JVM
   */
  void exited(Error death) {
    exit = death;
    failed(death);
  }

  /**
   * Called when the task returns normally. Reports the files that it left open, or throws if it
   * called {@code System.exit} and then caught the resulting error.
   */
  synchronized void succeeded(ObservationLog observations) {
    if (exit != null) {
      throw exit;
    }
    streams.report(name, observations);
  }

  void failed(Throwable cause) {
    // Readers of combined splits, and the old API, name the current file in this property.
    String file = conf.get(MRJobConfig.MAP_INPUT_FILE);
    Matcher fileSplit = FILE_SPLIT.matcher(split);
    if (file == null && fileSplit.matches()) {
      file = fileSplit.group(1);
    }
    job.fail(
        cause,
        name,
        file == null ? null : WorkingFolder.relativize(file).replaceFirst("^file:", ""));
  }

  synchronized void end() throws IOException {
    streams.closeAll();
  }
}
