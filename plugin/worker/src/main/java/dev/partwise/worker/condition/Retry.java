package dev.partwise.worker.condition;

import dev.partwise.protocol.Condition;
import dev.partwise.protocol.hook.Around;
import dev.partwise.protocol.hook.Hooks;
import dev.partwise.protocol.hook.Layer;
import dev.partwise.worker.driver.classloading.PrivateMembers;
import dev.partwise.worker.hook.KilledAttempt;
import dev.partwise.worker.hook.RunContext;
import java.io.IOException;
import java.lang.invoke.MethodHandle;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Proxy;
import java.util.Map;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapred.MapOutputFile;
import org.apache.hadoop.mapred.MapTask;
import org.apache.hadoop.mapred.ReduceTask;
import org.apache.hadoop.mapred.Task;
import org.apache.hadoop.mapred.TaskAttemptID;
import org.apache.hadoop.mapred.TaskUmbilicalProtocol;
import org.apache.hadoop.mapreduce.OutputCommitter;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import org.apache.hadoop.mapreduce.split.JobSplit;

/**
 * The {@code retries} condition. It kills each task's first attempt after its last write but before
 * its commit, and then runs a second attempt.
 */
@Hooks(Layer.CONDITION)
public final class Retry extends AppliedCondition {
  /** Runs one attempt at a task. */
  interface Attempt {
    void run(Task task, JobConf conf, TaskUmbilicalProtocol umbilical) throws Throwable;
  }

  Retry(RunContext run) {
    super(Condition.RETRIES, run);
  }

  /** Runs a task: in two attempts if this condition is active, and otherwise in one. */
  static void run(Task task, JobConf conf, TaskUmbilicalProtocol umbilical, Attempt attempt)
      throws Throwable {
    // Copy the settings, so that the second attempt does not see changes made by the first.
    JobConf untouched = ClusterConditions.find(Retry.class) == null ? conf : new JobConf(conf);
    try {
      attempt.run(task, conf, umbilical);
    } catch (KilledAttempt e) {
      attempt.run(after(task, untouched), untouched, reportingAs(task, umbilical));
    }
  }

  @Around(in = "mapred.Task")
  public static void done(MethodHandle stock, Task task, Object umbilical, Object reporter)
      throws Throwable {
    Retry retries = ClusterConditions.find(Retry.class);
    if (retries != null && task.getTaskID().getId() == 0) {
      JobConf conf = (JobConf) task.getConf();
      if ((task.isMapTask() ? conf.getMaxMapAttempts() : conf.getMaxReduceAttempts()) > 1) {
        abort(task);
        retries.count(1);
        throw new KilledAttempt();
      }
      retries.cannotApply("the job allows only one attempt per task");
    }
    stock.invoke(task, umbilical, reporter);
  }

  /** Creates the second attempt of a task, and updates {@code conf} for that attempt. */
  private static Task after(Task dead, JobConf conf) throws IOException {
    TaskAttemptID id = new TaskAttemptID(dead.getTaskID().getTaskID(), 1);
    Task task = dead instanceof ReduceTask reduce ? again(reduce, id) : again((MapTask) dead, id);
    PrivateMembers.set(Task.class, "user", task, conf.getUser());
    task.localizeConfiguration(conf);
    task.setConf(conf);
    return task;
  }

  /**
   * Makes the second attempt report its status under the first attempt's id, which is the only id
   * that {@code LocalJobRunner} knows.
   */
  private static TaskUmbilicalProtocol reportingAs(Task dead, TaskUmbilicalProtocol runner) {
    InvocationHandler renaming =
        (proxy, method, args) -> {
          if (args != null && args[0] instanceof TaskAttemptID) {
            args[0] = dead.getTaskID();
          }
          return method.invoke(runner, args);
        };
    Class<?>[] protocol = {TaskUmbilicalProtocol.class};
    return (TaskUmbilicalProtocol)
        Proxy.newProxyInstance(protocol[0].getClassLoader(), protocol, renaming);
  }

  /** Discards the output of a failed attempt, as a cluster does. */
  private static void abort(Task task) throws IOException {
    OutputCommitter committer = (OutputCommitter) PrivateMembers.get(Task.class, "committer", task);
    committer.abortTask((TaskAttemptContext) PrivateMembers.get(Task.class, "taskContext", task));
    task.getMapOutputFile().removeAll();
  }

  private static Task again(MapTask dead, TaskAttemptID id) {
    JobSplit.TaskSplitIndex split =
        (JobSplit.TaskSplitIndex) PrivateMembers.get(MapTask.class, "splitMetaInfo", dead);
    return new MapTask(dead.getJobFile(), id, dead.getPartition(), split, 1);
  }

  // The cast is unchecked because the private field has no getter and is read by reflection.
  @SuppressWarnings("unchecked")
  private static Task again(ReduceTask dead, TaskAttemptID id) {
    ReduceTask task =
        new ReduceTask(dead.getJobFile(), id, dead.getPartition(), dead.getNumMaps(), 1);
    task.setLocalMapFiles(
        (Map<TaskAttemptID, MapOutputFile>)
            PrivateMembers.get(ReduceTask.class, "localMapFiles", dead));
    return task;
  }
}
