package dev.partwise.worker.hooks.observe;

import static java.util.Objects.requireNonNull;

import dev.partwise.model.Observation;
import dev.partwise.weave.Around;
import dev.partwise.weave.Redirect;
import dev.partwise.worker.hooks.KilledAttempt;
import dev.partwise.worker.hooks.RunContext;
import dev.partwise.worker.hooks.records.TaskRecords;
import dev.partwise.worker.hooks.trace.TaskTrace;
import java.io.IOException;
import java.lang.invoke.MethodHandle;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapred.MapTask;
import org.apache.hadoop.mapred.Task;
import org.apache.hadoop.mapred.TaskUmbilicalProtocol;

/** Sees each task. {@code LocalJobRunner} itself only logs a task's exception. */
public final class TaskHooks {
  private TaskHooks() {}

  @Around(in = {"mapred.MapTask", "mapred.ReduceTask"})
  public static void run(
      MethodHandle stock, Task task, JobConf conf, TaskUmbilicalProtocol umbilical)
      throws Throwable {
    JobWatch job = requireNonNull(JobWatch.current());
    if (job.hasFailed()) {
      // Stock Hadoop would work through all the other splits first.
      throw new IOException("Not started, since another task has failed");
    }
    TaskWatch watch = new TaskWatch(job, task, conf);
    watch.begin();
    TaskRecords.begin(task, conf);
    TaskTrace.begin(task, conf);
    boolean failed = false;
    try {
      stock.invoke(task, conf, umbilical);
      watch.succeeded(RunContext.current().observations());
    } catch (KilledAttempt e) {
      throw e;
    } catch (Throwable e) {
      failed = true;
      watch.failed(e);
      throw e;
    } finally {
      TaskTrace.end();
      TaskRecords.end(failed);
      watch.end();
    }
  }

  @Around(in = "mapred.MapTask")
  public static Object getSplitDetails(
      MethodHandle stock, MapTask task, org.apache.hadoop.fs.Path file, long offset)
      throws Throwable {
    Object split = stock.invoke(task, file, offset);
    requireNonNull(TaskWatch.current()).reads(split);
    TaskRecords records = TaskRecords.current();
    if (records != null) {
      records.position().reads(split.toString());
    }
    return split;
  }

  /** This is where the readers drop all but the first character of their separator. */
  @Redirect(
      in = {"mapred.KeyValueLineRecordReader", "mapreduce.lib.input.KeyValueLineRecordReader"})
  public static char charAt(String separator, int index) {
    RunContext.current().observations().add(new Observation.Separator(separator));
    return separator.charAt(index);
  }
}
