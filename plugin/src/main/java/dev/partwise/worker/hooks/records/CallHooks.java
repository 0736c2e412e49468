package dev.partwise.worker.hooks.records;

import static java.util.Objects.requireNonNull;

import dev.partwise.model.Clue;
import dev.partwise.model.RecordObservation;
import dev.partwise.weave.After;
import dev.partwise.weave.Before;
import dev.partwise.worker.classloading.JobClasses;
import dev.partwise.worker.classloading.MethodCode;
import dev.partwise.worker.classloading.PrivateMembers;
import dev.partwise.worker.code.Step;
import dev.partwise.worker.hooks.RunContext;
import dev.partwise.worker.log.Stacks;
import java.util.Arrays;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.io.WritableComparator;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapreduce.Job;
import org.jspecify.annotations.Nullable;

/** Notes single calls that are a mistake, or that may explain an exception. */
public final class CallHooks {
  private CallHooks() {}

  @Before(in = "fs.FileSystem")
  public static void close(FileSystem files) {
    TaskRecords task = TaskRecords.current();
    Object key = task == null ? null : PrivateMembers.get(FileSystem.class, "key", files);
    // FileSystem.newInstance gives a key that nobody else can ask for.
    if (task == null
        || key == null
        || !PrivateMembers.get(key.getClass(), "unique", key).equals(0L)) {
      return;
    }
    StackTraceElement[] stack = new Throwable().getStackTrace();
    StackTraceElement caller =
        Arrays.stream(stack)
            .filter(
                frame ->
                    !frame
                        .getClassName()
                        .matches("(dev.partwise.worker|org.apache.hadoop.(fs|io)|java).*"))
            .findFirst()
            .orElseThrow();
    if (JobClasses.isInProject(caller.getClassName())
        && !asksForTheLocalDisk(caller.getClassName())) {
      RunContext.current()
          .observations()
          .add(
              new RecordObservation.FileSystemClosed(
                  task.name(), requireNonNull(Stacks.userFrame(stack))));
    }
  }

  @After(in = "io.WritableComparator", method = "<init>")
  public static void created(
      WritableComparator comparator, Class<?> keyClass, Configuration conf, boolean createsKeys) {
    TaskRecords task = createsKeys ? null : TaskRecords.current();
    if (task != null && WritableHooks.isUsers(comparator.getClass())) {
      task.run()
          .note(
              new Clue.ComparatorWithoutKeys(
                  comparator.getClass().getName(),
                  task.conf().getMapOutputKeyClass().getSimpleName()));
    }
  }

  @Before(in = {"mapreduce.lib.output.MultipleOutputs", "mapred.lib.MultipleOutputs"})
  public static void checkTokenName(@Nullable String name) {
    for (int i = 0; name != null && i < name.length(); i++) {
      char letter = name.charAt(i);
      RunRecords run =
          letter < 128 && Character.isLetterOrDigit(letter) ? null : RunRecords.current();
      if (run != null) {
        run.note(new Clue.RefusedName(name));
      }
    }
  }

  @Before(in = "mapred.FileOutputFormat")
  public static void setOutputPath(JobConf conf, Object path) {
    RunRecords run = RunRecords.current();
    String frame = run == null ? null : Stacks.callingUserFrame();
    if (run != null && frame != null) {
      run.note(new Clue.OldOutputPath(frame));
    }
  }

  @Before(in = "mapreduce.lib.partition.InputSampler")
  public static void writePartitionFile(Job job, Object sampler) {
    RunRecords run = RunRecords.current();
    if (run != null) {
      run.sampledInput();
    }
  }

  /** On a cluster that is another object than HDFS's, and closing it does no harm. */
  private static boolean asksForTheLocalDisk(String type) {
    List<Step> steps =
        MethodCode.of(Thread.currentThread().getContextClassLoader()).declaredBy(type).stream()
            .flatMap(method -> method.steps().stream())
            .toList();
    return steps.stream().anyMatch(step -> step.calls("getLocal"))
        && steps.stream()
            .noneMatch(
                step ->
                    step.calls("getFileSystem")
                        || (step.calls("get") && step.owner().endsWith(".FileSystem")));
  }
}
