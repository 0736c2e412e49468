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
 * One condition of a cluster in one run. Its class changes what Hadoop does, through these methods
 * or through hooks of its own, and counts what it has done.
 */
abstract class AppliedCondition {
  private final Condition condition;
  private final RunContext run;
  private long count;
  private @Nullable String obstacle;
  private @Nullable String distortion;

  AppliedCondition(Condition condition, RunContext run) {
    this.condition = condition;
    this.run = run;
  }

  /**
   * Is called before the driver starts, and returns what is to be told of its calls into the JDK.
   *
   * @param isServiceCalling whether the calling thread writes a log or works for a JDBC driver
   */
  List<JdkCalls.Listener> enter(BooleanSupplier isServiceCalling) {
    return List.of();
  }

  /**
   * Returns the settings that a job is to run with. Its driver does not see a copy that is changed.
   */
  JobConf submitting(JobConf conf) {
    return conf;
  }

  /**
   * Returns what stays in force on a job's own thread until the job has ended, if anything does.
   */
  @Nullable Closeable startingJob(JobConf conf) throws IOException {
    return null;
  }

  /** Is called once for each task, with its own settings, before its first attempt. */
  void startingTask(JobConf conf) {}

  /** Returns what stays in force until one attempt has ended, if anything does. */
  @Nullable Closeable startingAttempt(Task task, JobConf conf) throws IOException {
    return null;
  }

  /** Returns what changes the records of one attempt, if anything does. */
  @Nullable RecordListener listener(JobConf conf) {
    return null;
  }

  /** Is called once the driver has ended. */
  void leave() {}

  final RunContext run() {
    return run;
  }

  final RunConditions conditions() {
    return run.request().conditions();
  }

  /** Returns numbers that depend on the seed and the subject alone, so that a run repeats. */
  final SplittableRandom random(String subject) {
    return new SplittableRandom(
        (conditions().seed() << 32) + (condition.id() + subject).hashCode());
  }

  /** Counts the splits, attempts and so on that this condition has made. */
  final synchronized void count(long amount) {
    count += amount;
  }

  /** Notes why this condition would take no effect on a job. */
  final synchronized void cannotApply(String reason) {
    obstacle = requireNonNullElse(obstacle, reason);
  }

  /** Notes why a difference under this condition would say nothing about a cluster. */
  final synchronized void distorts(String reason) {
    distortion = requireNonNullElse(distortion, reason);
  }

  final synchronized Observation.Effect effect() {
    return new Observation.Effect(condition, count, obstacle, distortion);
  }
}
