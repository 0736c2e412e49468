package dev.partwise.worker.condition;

import dev.partwise.protocol.Condition;
import dev.partwise.protocol.hook.Hooks;
import dev.partwise.protocol.hook.Layer;
import dev.partwise.protocol.hook.Redirect;
import dev.partwise.worker.driver.settings.TaskJvm;
import dev.partwise.worker.hook.KilledAttempt;
import java.io.Closeable;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapred.Task;
import org.apache.hadoop.mapred.TaskUmbilicalProtocol;

/** Runs one task under the run's conditions, which take one attempt or two. */
@Hooks(Layer.CONDITION)
public final class Attempts {

  private Attempts() {}

  @Redirect(
      in = {
        "mapred.LocalJobRunner$Job$MapTaskRunnable",
        "mapred.LocalJobRunner$Job$ReduceTaskRunnable"
      })
  public static void run(Task task, JobConf conf, TaskUmbilicalProtocol umbilical)
      throws Exception {
    AppliedConditions rehearsal = AppliedConditions.current();
    if (rehearsal.skipsCombiner()) {
      Combining.leaveOut(conf);
    }
    if (rehearsal.has(Condition.ENVIRONMENT)) {
      rehearsal.count(Condition.ENVIRONMENT, 1);
    }
    // An attempt may change its settings, which the next one does not see.
    JobConf untouched = rehearsal.has(Condition.RETRIES) ? new JobConf(conf) : conf;
    try {
      attempt(task, conf, umbilical);
    } catch (KilledAttempt e) {
      attempt(Retry.after(task, untouched), untouched, Retry.reportingAs(task, umbilical));
    }
  }

  @SuppressWarnings("try") // Each is in force for as long as it is open.
  private static void attempt(Task task, JobConf conf, TaskUmbilicalProtocol umbilical)
      throws Exception {
    try (Isolation isolation = Isolation.ofAttempt(conf);
        Closeable defaults =
            AppliedConditions.current().defaults().begin(new TaskJvm(conf, task.isMapTask()));
        Closeable container = AppliedConditions.current().containerFor(task, conf)) {
      task.run(conf, umbilical);
    }
  }
}
