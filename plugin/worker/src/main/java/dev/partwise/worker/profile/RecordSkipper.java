package dev.partwise.worker.profile;

import dev.partwise.protocol.FailureGroup;
import dev.partwise.protocol.FailureGroup.Step;
import dev.partwise.protocol.JobProfile;
import dev.partwise.protocol.Observation;
import dev.partwise.worker.driver.log.RefusedException;
import dev.partwise.worker.driver.log.Stacks;
import dev.partwise.worker.driver.settings.JobSettings;
import dev.partwise.worker.finding.record.TaskSampler;
import dev.partwise.worker.hook.RunContext;
import dev.partwise.worker.hook.stream.CurrentRecord;
import dev.partwise.worker.hook.stream.InputPosition;
import dev.partwise.worker.hook.stream.RecordListener;
import dev.partwise.worker.output.DisplayText;
import java.io.IOException;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapred.MapRunner;
import org.apache.hadoop.mapred.RawKeyValueIterator;
import org.apache.hadoop.mapred.Task;
import org.jspecify.annotations.Nullable;

/**
 * Decides whether one task goes on after {@code map} or {@code reduce} has thrown, and reports each
 * skipped record to the job's {@link JobFailures}.
 */
final class RecordSkipper implements RecordListener {

  private static final int WRITES_BETWEEN_CHECKS = 1_024;

  private final Thread thread = Thread.currentThread();
  private final JobFailures job;
  private final Task task;
  private final JobConf conf;
  private final InputPosition position;
  private final @Nullable String chosen;
  private final Map<JobFailures.Group, Long> counts = new HashMap<>();
  private final CatchingCallers callers = new CatchingCallers();
  private volatile boolean reducing;
  private boolean inReader;
  private boolean holdsRecord;
  private boolean rethrew;
  private long writes;

  /**
   * Creates the listener of one task.
   *
   * @param chosen the name of the one group of failures that is not skipped; null to skip all
   */
  RecordSkipper(
      JobFailures job, Task task, JobConf conf, InputPosition position, @Nullable String chosen) {
    this.job = job;
    this.task = task;
    this.conf = conf;
    this.position = position;
    this.chosen = chosen;
  }

  /**
   * Returns whether the task goes on with its next record or key. If it does, the failure is
   * counted.
   */
  synchronized boolean skips(
      Throwable thrown, Step called, @Nullable Object key, @Nullable Object value) {
    if (callers.wouldCatch(thrown)) {
      return false;
    }
    String name = isCausedByTheRecord(thrown) && !usesAService() ? job.nameOf(thrown) : null;
    if (name == null || name.equals(chosen)) {
      rethrew = true;
      return false;
    }
    // Hadoop calls a combiner as it calls a reducer, but only before the shuffle has ended.
    Step step = called == Step.REDUCER && !reducing ? Step.COMBINER : called;
    if (step == Step.COMBINER
        && key != null
        && job.combinerFailedBefore(name, DisplayText.show(key))) {
      return true;
    }
    JobFailures.Group group = job.count(step, name);
    long number = group == null ? Long.MAX_VALUE : counts.merge(group, 1L, Long::sum);
    if (group != null && number <= JobFailures.EXAMPLES) {
      job.offer(group, exampleOf(thrown, step, number, key, value));
    }
    TaskSampler sampler = TaskSampler.current();
    if (sampler != null && step == Step.MAPPER && task.isMapTask()) {
      sampler.recordFailed();
    }
    return true;
  }

  @Override
  public void reading() {
    inReader = true;
    holdsRecord = false;
  }

  @Override
  public void read(boolean more) {
    inReader = false;
    holdsRecord = more;
  }

  @Override
  public RawKeyValueIterator shuffled(RawKeyValueIterator sorted) {
    reducing = true;
    return sorted;
  }

  @Override
  public void groupBegan(@Nullable Object key) {
    if (reducing) {
      holdsRecord = true;
    }
  }

  @Override
  public void groupEnded() {
    if (reducing) {
      holdsRecord = false;
    }
  }

  /**
   * Stops a job that would send incomplete results to a database or a server, where no abort can
   * remove them.
   */
  @Override
  public void writing(@Nullable Object key, @Nullable Object value) {
    if (writes++ % WRITES_BETWEEN_CHECKS == 0 && job.any() && usesAService()) {
      throw new IllegalStateException(FailureGroup.NOT_COMMITTED);
    }
  }

  @Override
  public synchronized void taskEnded(boolean failed) {
    if (failed) {
      job.stopped(
          inReader
              ? JobProfile.Stop.READER
              : holdsRecord && !rethrew && hasOwnRun()
                  ? JobProfile.Stop.OWN_LOOP
                  : JobProfile.Stop.OTHER);
    }
  }

  private boolean hasOwnRun() {
    if (task.isMapTask() && !conf.getUseNewMapper()) {
      return conf.getMapRunnerClass() != MapRunner.class;
    }
    Class<?> type =
        conf.getClassByNameOrNull(
            task.isMapTask() ? JobSettings.mapper(conf) : JobSettings.reducer(conf));
    return type != null
        && Stream.of(type.getMethods())
            .anyMatch(
                method ->
                    method.getName().equals("run")
                        && !method
                            .getDeclaringClass()
                            .getPackageName()
                            .equals("org.apache.hadoop.mapreduce"));
  }

  private JobFailures.Example exampleOf(
      Throwable thrown, Step step, long number, @Nullable Object key, @Nullable Object value) {
    CurrentRecord record = new CurrentRecord();
    record.key = key;
    record.value = value;
    String text = step == Step.MAPPER ? String.valueOf(record.show()) : "key " + record.showKey();
    // On another thread, as under MultithreadedMapper, the reader has already moved on to later
    // records.
    boolean hasPlace =
        step == Step.MAPPER && task.isMapTask() && Thread.currentThread().equals(thread);
    return hasPlace
        ? new JobFailures.Example(
            position.chunk(),
            position.chunk().start(),
            position.chunk().count(),
            text,
            Stacks.describe(thrown),
            conf)
        : new JobFailures.Example(
            null, task.getPartition(), number, text, Stacks.describe(thrown), conf);
  }

  /**
   * Whether the next record can succeed. It cannot after an interrupt, a missing class, a failed
   * spill or a full disk.
   */
  private static boolean isCausedByTheRecord(Throwable thrown) {
    if (thrown instanceof Error
        && !(thrown instanceof StackOverflowError || thrown instanceof AssertionError)) {
      return false;
    }
    for (Throwable cause : Stacks.chainOf(thrown)) {
      String message = cause instanceof IOException ? String.valueOf(cause.getMessage()) : "";
      if (cause instanceof InterruptedException
          || cause instanceof RefusedException
          || message.equals("Spill failed")
          || message.contains("No space left")) {
        return false;
      }
    }
    return true;
  }

  private static boolean usesAService() {
    return RunContext.current().observations().all().stream()
        .anyMatch(Observation.WroteOutside.class::isInstance);
  }
}
