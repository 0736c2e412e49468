package dev.partwise.worker.condition;

import static java.util.Objects.requireNonNullElse;

import dev.partwise.protocol.Condition;
import dev.partwise.protocol.Observation;
import dev.partwise.protocol.RunConditions;
import dev.partwise.worker.hook.RunContext;
import dev.partwise.worker.hook.jdk.JdkCalls;
import dev.partwise.worker.hook.stream.RecordListener;
import java.io.Closeable;
import java.io.IOException;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.BooleanSupplier;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapred.Task;
import org.jspecify.annotations.Nullable;

/**
 * Simulates one cluster condition, such as task retries, during one run of a driver. A subclass
 * changes what Hadoop does, by overriding these methods or through hooks (methods that are woven
 * into Hadoop's classes), and counts the changes that it made.
 */
abstract class AppliedCondition {
  private final Condition condition;
  private final RunContext run;
  private long count;
  private @Nullable String obstacle;
  private @Nullable String distortion;
  private @Nullable String toAdd;

  AppliedCondition(Condition condition, RunContext run) {
    this.condition = condition;
    this.run = run;
  }

  /**
   * Called before the driver starts. Returns the listeners to notify of the driver's calls to the
   * JDK.
   *
   * @param isServiceCalling whether the current call comes from a logging library or a JDBC driver,
   *     rather than from the job's own code
   */
  List<JdkCalls.Listener> enter(BooleanSupplier isServiceCalling) {
    return List.of();
  }

  /**
   * Called when a job is submitted. Returns the settings to run the job with; return a modified
   * copy to hide the change from the driver.
   */
  JobConf submitting(JobConf conf) {
    return conf;
  }

  /**
   * Called on a job's own thread when the job starts. Returns something to close when the job ends,
   * or null.
   */
  @Nullable Closeable startingJob(JobConf conf) throws IOException {
    return null;
  }

  /** Called once for each task, with the task's own settings, before its first attempt. */
  void startingTask(JobConf conf) {}

  /**
   * Called when a task attempt starts. Returns something to close when the attempt ends, or null.
   */
  @Nullable Closeable startingAttempt(Task task, JobConf conf) throws IOException {
    return null;
  }

  /**
   * Returns a listener that changes the records of one task attempt, or null if this condition
   * needs none.
   */
  @Nullable RecordListener listener(JobConf conf) {
    return null;
  }

  /** Called after the driver has ended. */
  void leave() {}

  final RunContext run() {
    return run;
  }

  final RunConditions conditions() {
    return run.request().conditions();
  }

  /**
   * Returns a random generator that depends only on the run's seed, on this condition and on {@code
   * subject}, such as a task id. A run can therefore be repeated exactly.
   */
  final SplittableRandom random(String subject) {
    return new SplittableRandom(
        (conditions().seed() << 32) + (condition.id() + subject).hashCode());
  }

  /**
   * Adds to the number of changes, such as splits or task attempts, that this condition has made.
   */
  final synchronized void count(long amount) {
    count += amount;
  }

  /**
   * Records why this condition does not apply to a job. The reason is reported if the condition has
   * changed nothing by the end of the run. If there are several reasons, the first is kept.
   *
   * @param reason a clause for the report, without the final full stop
   */
  final synchronized void cannotApply(String reason) {
    obstacle = requireNonNullElse(obstacle, reason);
  }

  /**
   * Notes that this condition applies to a job, but that the test input may be too small to
   * exercise it. If {@link #cannotApply} is called for another job of the same driver, this note is
   * the one that is reported.
   *
   * @param advice a sentence that says what to add to the input
   */
  final synchronized void needsInput(String reason, String advice) {
    obstacle = reason;
    toAdd = advice;
  }

  /**
   * Records that this condition cannot imitate a cluster faithfully for this job, so that a changed
   * output must not fail the build.
   *
   * @param reason a clause for the report, without the final full stop
   */
  final synchronized void distorts(String reason) {
    distortion = requireNonNullElse(distortion, reason);
  }

  final synchronized Observation.Effect effect() {
    return new Observation.Effect(condition, count, obstacle, distortion, toAdd);
  }
}
