package dev.partwise.worker.condition;

import dev.partwise.protocol.hook.Around;
import dev.partwise.protocol.hook.Hooks;
import dev.partwise.protocol.hook.Layer;
import dev.partwise.protocol.hook.Redirect;
import dev.partwise.worker.driver.settings.TaskJvm;
import java.io.Closeable;
import java.lang.invoke.MethodHandle;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapred.Task;
import org.apache.hadoop.mapred.TaskUmbilicalProtocol;

/** Calls each {@link AppliedCondition} when a job is submitted, and around each task attempt. */
@Hooks(Layer.CONDITION)
public final class ConditionHooks {
  private ConditionHooks() {}

  /**
   * Lets each condition change the job's settings just before they are written to {@code job.xml}.
   * The driver has finished configuring the job by then, and does not see the changes.
   */
  @Around(in = "mapreduce.JobSubmitter")
  public static void writeConf(
      MethodHandle stock, Object submitter, Configuration drivers, Object file) throws Throwable {
    JobConf conf = (JobConf) drivers;
    for (AppliedCondition condition : ClusterConditions.current().all()) {
      conf = condition.submitting(conf);
    }
    stock.invoke(submitter, conf, file);
  }

  @Redirect(
      in = {
        "mapred.LocalJobRunner$Job$MapTaskRunnable",
        "mapred.LocalJobRunner$Job$ReduceTaskRunnable"
      })
  public static void run(Task task, JobConf conf, TaskUmbilicalProtocol umbilical)
      throws Throwable {
    ClusterConditions.current().all().forEach(condition -> condition.startingTask(conf));
    Retry.run(task, conf, umbilical, ConditionHooks::attempt);
  }

  // The try block never reads its resource, which is only there to be closed.
  @SuppressWarnings("try")
  private static void attempt(Task task, JobConf conf, TaskUmbilicalProtocol umbilical)
      throws Throwable {
    ClusterConditions conditions = ClusterConditions.current();
    try (Closeable defaults = conditions.defaults().begin(new TaskJvm(conf, task.isMapTask()))) {
      conditions.under(
          condition -> condition.startingAttempt(task, conf), () -> task.run(conf, umbilical));
    }
  }
}
