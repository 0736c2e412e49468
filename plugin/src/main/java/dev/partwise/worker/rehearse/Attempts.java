package dev.partwise.worker.rehearse;

import dev.partwise.job.Condition;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapred.Task;
import org.apache.hadoop.mapred.TaskUmbilicalProtocol;

/** Runs one task under the current trial, which takes one attempt or two. */
public final class Attempts {
  /** Runs and watches one attempt. */
  public interface Runner {
    void run(Task task, JobConf conf, TaskUmbilicalProtocol umbilical) throws Throwable;
  }

  private Attempts() {}

  public static void run(Task task, JobConf conf, TaskUmbilicalProtocol umbilical, Runner runner)
      throws Throwable {
    Rehearsal rehearsal = Rehearsal.current();
    if (rehearsal.skipsCombiner()) {
      Combining.leaveOut(conf);
    }
    // An attempt may change its settings, which the next one does not see.
    JobConf untouched = rehearsal.has(Condition.RETRIES) ? new JobConf(conf) : conf;
    try {
      attempt(task, conf, umbilical, runner);
    } catch (Retry.Death e) {
      attempt(Retry.after(task, untouched), untouched, Retry.reportingAs(task, umbilical), runner);
    }
  }

  @SuppressWarnings("try") // The isolation is in force for as long as it is open.
  private static void attempt(
      Task task, JobConf conf, TaskUmbilicalProtocol umbilical, Runner runner) throws Throwable {
    try (Isolation isolation = Isolation.ofAttempt(conf)) {
      runner.run(task, conf, umbilical);
    }
  }
}
