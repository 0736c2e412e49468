package dev.partwise.worker.finding.record;

import static java.util.Objects.requireNonNull;

import dev.partwise.protocol.Clue;
import dev.partwise.worker.driver.classloading.PrivateMembers;
import dev.partwise.worker.driver.log.FailedCallbacks;
import dev.partwise.worker.driver.settings.JobSettings;
import dev.partwise.worker.finding.probe.JobSamples;
import dev.partwise.worker.finding.probe.NotOverridden;
import dev.partwise.worker.finding.probe.SamplingSchedule;
import dev.partwise.worker.finding.probe.SortedKeys;
import dev.partwise.worker.hook.RunContext;
import dev.partwise.worker.hook.stream.CallbackHooks;
import dev.partwise.worker.hook.stream.CurrentRecord;
import dev.partwise.worker.hook.stream.InputPosition;
import dev.partwise.worker.hook.stream.ObservedKeys;
import dev.partwise.worker.hook.stream.RecordListener;
import dev.partwise.worker.hook.stream.TaskStream;
import dev.partwise.worker.output.DisplayText;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.apache.hadoop.io.Writable;
import org.apache.hadoop.mapred.Counters;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapred.RawKeyValueIterator;
import org.apache.hadoop.mapred.Task;
import org.apache.hadoop.mapreduce.MRJobConfig;
import org.apache.hadoop.mapreduce.TaskCounter;
import org.apache.hadoop.mapreduce.lib.input.FileSplit;
import org.jspecify.annotations.Nullable;

/**
 * Counts one task's records and keeps a sample of them. After the run, the sample is used to check
 * the user's Writables and comparators.
 */
public final class TaskSampler implements RecordListener {

  private static final int MANY_COUNTERS = 5;

  private final RecordChecks run;
  private final JobSamples job;
  private final Task task;
  private final JobConf conf;
  private final NoProgress heartbeat;
  private final CombinerObserver combiner;
  private final Map<Class<?>, SamplingSchedule> samplers = new ConcurrentHashMap<>();
  private final SamplingSchedule textSampler = new SamplingSchedule();
  private final Class<?>[] lastInheritor = new Class<?>[NotOverridden.Inherited.values().length];
  private final InputPosition position;
  private final long[] sent;
  private final CurrentRecord record = new CurrentRecord();
  private final CurrentRecord combined = new CurrentRecord();
  private final boolean reduces;
  private final PerRecordWork opens = new PerRecordWork();
  private final RecordCounter tally;
  private GroupObserver groups;

  /**
   * Whether the user's code is processing a record, as opposed to Hadoop's reader fetching the
   * next.
   */
  private boolean holdsRecord;

  TaskSampler(
      RecordChecks run,
      Task task,
      JobConf conf,
      InputPosition position,
      RecordSummaryBuilder tallies) {
    this.run = run;
    this.tally = new RecordCounter(tallies, task, position, record);
    this.job = run.begin(task.getJobID().toString(), conf);
    this.task = task;
    this.reduces = !task.isMapTask();
    this.conf = conf;
    this.heartbeat = new NoProgress(nameOf(task), conf);
    this.combiner = new CombinerObserver(job);
    this.groups = new GroupObserver(job.passes(true));
    this.position = position;
    this.sent = new long[task.isMapTask() ? conf.getNumReduceTasks() : 0];
  }

  /** Returns the sampler of the task that the calling thread belongs to, or null if it has none. */
  public static @Nullable TaskSampler current() {
    return TaskStream.listener(TaskSampler.class);
  }

  public CurrentRecord record() {
    return record;
  }

  @Override
  public void readsLines(FileSplit split) throws IOException {
    WrongInputFormat.check(split, conf);
  }

  @Override
  public void reading() {
    tally.endInput();
    holdsRecord = false;
  }

  @Override
  public void read(boolean more) {
    tally.beginInput(more);
    holdsRecord = more;
  }

  @Override
  public void readKey(@Nullable Object key) {
    record.key = key;
  }

  @Override
  public void readValue(@Nullable Object value) {
    boolean isFirst = record.value == null;
    record.value = value;
    if (isFirst && value != null) {
      job.firstRecord(task.getPartition(), requireNonNull(record.show()));
    }
  }

  @Override
  public void emitted(Object key, Object value, int partition) {
    sent[partition]++;
    tally.wrote(false);
  }

  @Override
  public void wrote(Object writer, @Nullable Object key, @Nullable Object value) {
    tally.wrote(writer instanceof String);
  }

  @Override
  public void passed() {
    tally.passed();
  }

  @Override
  public Combiner combining(Combiner next) {
    return (sorted, output) -> {
      try {
        next.run(combiner.begin(sorted), output);
      } catch (IOException | RuntimeException e) {
        String type = String.valueOf(JobSettings.combiner(conf));
        if (combined.key != null) {
          FailedCallbacks.failed(
              e, type, "reduce", CallbackHooks.show(combined.key, combined.value));
        }
        throw e;
      }
      combiner.end();
    };
  }

  @Override
  public void combined(Object key, Object value) throws IOException {
    combiner.writes(key);
  }

  /**
   * Called when the shuffle is done and the reducer starts. Any earlier groups of values in this
   * task belonged to the combiner.
   */
  @Override
  public RawKeyValueIterator shuffled(RawKeyValueIterator sorted) {
    tally.beginReducing();
    Arrays.fill(lastInheritor, null);
    groups.endGroup();
    groups = new GroupObserver(job.passes(false));
    SortedKeys keys = new SortedKeys(task.getPartition());
    return hasOwnOrder() && job.add(keys) ? new ObservedKeys(sorted, keys::see) : sorted;
  }

  @Override
  public void groupBegan(@Nullable Object key) {
    reducing(key);
    combined.key = key;
    combined.value = null;
    groups.beginGroup(key);
    tally.groupBegan(key);
  }

  @Override
  public void reachedValue(@Nullable Object value) {
    (reduces ? record : combined).value = value;
  }

  @Override
  public void valuesUsedUp() {
    groups.usedUp();
  }

  @Override
  public void valuesRewound() {
    groups.rewound();
  }

  @Override
  public void groupEnded() {
    reducing(null);
    combined.key = null;
    tally.noMoreValues();
  }

  @Override
  public void taskEnded(boolean failed) {
    run.running().remove(this);
    groups.endGroup();
    noteCounters();
    if (failed && holdsRecord) {
      noteRecord();
    }

    if (!failed) {
      opens
          .conclude(name(), tally.inputs(), reduces)
          .forEach(RunContext.current().observations()::add);
    }
    tally.taskEnded(failed);
  }

  /**
   * Called when the mapper has thrown an exception for its current record, and the task skips that
   * record. The record is not counted as an input that produced no output.
   */
  public void recordFailed() {
    tally.beginInput(false);
  }

  RecordCounter tally() {
    return tally;
  }

  void opened(Path file) {
    opens.add(file, tally.inputs());
  }

  RecordChecks run() {
    return run;
  }

  JobSamples job() {
    return job;
  }

  JobConf conf() {
    return conf;
  }

  String name() {
    return nameOf(task);
  }

  NoProgress heartbeat() {
    return heartbeat;
  }

  CombinerObserver combiner() {
    return combiner;
  }

  boolean samples(Class<?> type) {
    SamplingSchedule sampler = samplers.get(type);
    if (sampler == null) {
      sampler = new SamplingSchedule();
      samplers.put(type, sampler);
    }
    return sampler.takes() && job.wants(type);
  }

  boolean samplesText() {
    return textSampler.takes();
  }

  void ran(Class<?> type, NotOverridden.Inherited method) {
    @SuppressWarnings(
        "EnumOrdinal") // Index an array by the method's ordinal instead of using a map, because
    // this code runs
    // for each record.
    int slot = method.ordinal();
    if (lastInheritor[slot] != type) {
      lastInheritor[slot] = type;
      tally.ran(type, method);
      run.ran(type, method, job);
    }
  }

  /**
   * Called with each key that is passed to a reducer or combiner. In a reduce task, remembers the
   * key as the current record, for error messages. In a map task the key belongs to the combiner,
   * and the mapper's input record remains the current record.
   */
  private void reducing(@Nullable Object key) {
    if (reduces) {
      record.key = key;
      record.value = null;
      holdsRecord = key != null;
    }
  }

  private boolean hasOwnOrder() {
    Class<?> type = conf.getMapOutputKeyClass();
    return Writable.class.isAssignableFrom(type)
        && (WritableHooks.isUsers(type)
            || conf.get(MRJobConfig.KEY_COMPARATOR) != null
            || JobSettings.groupsValues(conf));
  }

  private void noteRecord() {
    Object reached = record.value;
    String text =
        task.isMapTask()
            ? record.show()
            : "key "
                + record.showKey()
                + (reached == null ? "" : ", value " + DisplayText.show(reached));
    if (text != null) {
      run.note(
          new Clue.FailedOn(
              name(),
              task.isMapTask() ? position.place() : "",
              text,
              task.isMapTask() ? null : record.showKey()));
    }
  }

  private void noteCounters() {
    Counters counters = (Counters) PrivateMembers.get(Task.class, "counters", task);
    FlowCounts flow = run.flowOf(task.getJobID().toString());
    if (task.isMapTask()) {
      flow.mapped(
          task.getPartition(),
          position.files(),
          count(counters, TaskCounter.MAP_INPUT_RECORDS),
          count(counters, TaskCounter.MAP_OUTPUT_RECORDS),
          sent);
    } else {
      flow.reduced(task.getPartition(), count(counters, TaskCounter.REDUCE_OUTPUT_RECORDS));
    }
    Counters.Group largest = null;
    for (Counters.Group group : counters) {
      if (!group.getName().startsWith("org.apache.hadoop.mapreduce.")
          || group.getName().endsWith("MultipleOutputs")) {
        largest = largest == null || group.size() > largest.size() ? group : largest;
      }
    }
    if (largest != null && largest.size() >= MANY_COUNTERS) {
      run.note(new Clue.LargestCounterGroup(largest.getName(), largest.size()));
    }
  }

  /**
   * Returns a counter's value by searching all counters. A look-up by name would throw once the job
   * has exceeded the counter limit.
   */
  private static long count(Counters counters, TaskCounter kind) {
    for (Counters.Group group : counters) {
      if (group.getName().equals(TaskCounter.class.getName())) {
        for (Counters.Counter counter : group) {
          if (counter.getName().equals(kind.name())) {
            return counter.getValue();
          }
        }
      }
    }
    return 0;
  }

  private static String nameOf(Task task) {
    return (task.isMapTask() ? "map " : "reduce ") + task.getPartition();
  }
}
