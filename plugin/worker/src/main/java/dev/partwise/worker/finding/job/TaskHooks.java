package dev.partwise.worker.finding.job;

import static java.util.Objects.requireNonNull;

import dev.partwise.protocol.RunConditions;
import dev.partwise.protocol.hook.Around;
import dev.partwise.protocol.hook.Hooks;
import dev.partwise.protocol.hook.Layer;
import dev.partwise.worker.condition.ClusterConditions;
import dev.partwise.worker.driver.log.UnsetProperties;
import dev.partwise.worker.driver.settings.JobSettings;
import dev.partwise.worker.finding.record.RecordChecks;
import dev.partwise.worker.hook.KilledAttempt;
import dev.partwise.worker.hook.RunContext;
import dev.partwise.worker.hook.ThreadScope;
import dev.partwise.worker.hook.stream.InputPosition;
import dev.partwise.worker.hook.stream.RecordListener;
import dev.partwise.worker.hook.stream.TaskStream;
import dev.partwise.worker.profile.Profiler;
import dev.partwise.worker.trace.TakenBranches;
import dev.partwise.worker.trace.TaskTrace;
import dev.partwise.worker.trace.TraceLog;
import java.io.IOException;
import java.lang.invoke.MethodHandle;
import java.util.ArrayList;
import java.util.List;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapred.MapTask;
import org.apache.hadoop.mapred.Task;
import org.apache.hadoop.mapred.TaskUmbilicalProtocol;

/**
 * Observes each map and reduce task and records its exception, which {@code LocalJobRunner} would
 * only log.
 */
@Hooks(Layer.OBSERVER)
public final class TaskHooks {
  private TaskHooks() {}

  @Around(in = {"mapred.MapTask", "mapred.ReduceTask"})
  public static void run(
      MethodHandle stock, Task task, JobConf conf, TaskUmbilicalProtocol umbilical)
      throws Throwable {
    JobObserver job = requireNonNull(JobObserver.current());
    if (job.hasFailed()) {
      // Fail at once. Unmodified Hadoop would first process all the remaining splits.
      throw new IOException("This task was not started, because another task has failed");
    }
    TaskObserver observer = new TaskObserver(job, task, conf);
    ThreadScope scope = ThreadScope.open(observer, new UnsetProperties(conf));
    InputPosition position = new InputPosition(conf);
    List<RecordListener> listeners = listeners(task, conf, position);
    if (task.isMapTask() != JobSettings.shuffles(conf) && JobSettings.mayWriteNoFiles(conf)) {
      listeners.add(
          new UnfiledRecords(
              observer,
              job.unfiled()
                  .resolve(
                      "part" + new TaskName(task.isMapTask(), task.getPartition()).fileSuffix())));
    }
    if (RunContext.current().request().conditions().recording() == RunConditions.Recording.WRITES) {
      listeners.add(observer.keepHandedRecords());
    }
    TaskStream.begin(position, listeners);
    boolean failed = false;
    try {
      stock.invoke(task, conf, umbilical);
      observer.succeeded(RunContext.current().observations());
    } catch (KilledAttempt e) {
      throw e;
    } catch (Throwable e) {
      failed = true;
      observer.failed(e);
      throw e;
    } finally {
      TaskStream.end(failed);
      scope.close();
      observer.end();
    }
  }

  @Around(in = "mapred.MapTask")
  public static Object getSplitDetails(
      MethodHandle stock, MapTask task, org.apache.hadoop.fs.Path file, long offset)
      throws Throwable {
    Object split = stock.invoke(task, file, offset);
    requireNonNull(TaskObserver.current()).reads(split);
    requireNonNull(TaskStream.position()).reads(split.toString());
    return split;
  }

  /**
   * Returns the listeners that see each record of a task. The listeners that simulate cluster
   * conditions come first, because they may change a record, and the other listeners must see the
   * same record as the job.
   */
  private static List<RecordListener> listeners(Task task, JobConf conf, InputPosition position) {
    List<RecordListener> listeners = new ArrayList<>(ClusterConditions.current().listeners(conf));
    RecordChecks records = RecordChecks.current();
    if (records != null) {
      listeners.addAll(records.listenTo(task, conf, position));
    }
    TraceLog trace = TraceLog.current();
    if (trace != null) {
      listeners.add(new TaskTrace(trace, task, conf, position));
    }
    if (RunContext.current().request().conditions().recording()
        == RunConditions.Recording.BRANCHES) {
      listeners.add(TakenBranches.current().listenTo(task.isMapTask(), position));
    }
    listeners.addAll(Profiler.current().listenTo(task, conf, position));
    return listeners;
  }
}
