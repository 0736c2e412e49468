package dev.partwise.worker.hooks.records;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.partwise.model.Clue;
import dev.partwise.worker.classloading.PrivateMembers;
import dev.partwise.worker.probe.JobSamples;
import dev.partwise.worker.probe.LookAlikes;
import dev.partwise.worker.probe.Sampler;
import dev.partwise.worker.probe.Snapshot;
import dev.partwise.worker.probe.SortedKeys;
import dev.partwise.worker.settings.JobSettings;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.io.Writable;
import org.apache.hadoop.mapred.Counters;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapred.RawKeyValueIterator;
import org.apache.hadoop.mapred.Task;
import org.apache.hadoop.mapreduce.MRJobConfig;
import org.apache.hadoop.mapreduce.TaskCounter;
import org.jspecify.annotations.Nullable;

/**
 * The watch on one task's records. Threads that the task starts, such as the one that spills, share
 * it.
 */
public final class TaskRecords {

  private static final int MANY_COUNTERS = 5;

  private final RunRecords run;
  private final JobSamples job;
  private final Task task;
  private final JobConf conf;
  private final Heartbeat heartbeat;
  private final CombinerWatch combiner;
  private final Map<Class<?>, Sampler> samplers = new ConcurrentHashMap<>();
  private final Sampler textSampler = new Sampler();
  private final Class<?>[] lastInheritor = new Class<?>[LookAlikes.Inherited.values().length];
  private final InputPosition position;
  private final long[] sent;
  private GroupWatch groups;
  private boolean holdsRecord;
  private @Nullable Object key;
  private @Nullable Object value;

  private TaskRecords(RunRecords run, Task task, JobConf conf) {
    this.run = run;
    this.job = run.begin(task.getJobID().toString(), conf);
    this.task = task;
    this.conf = conf;
    this.heartbeat = new Heartbeat(nameOf(task), conf);
    this.combiner = new CombinerWatch(job);
    this.groups = new GroupWatch(job.passes(true));
    this.position = new InputPosition(conf);
    this.sent = new long[task.isMapTask() ? conf.getNumReduceTasks() : 0];
  }

  /** Returns the task that the calling thread works for, if that is watched. */
  public static @Nullable TaskRecords current() {
    return CurrentTask.get();
  }

  public static void begin(Task task, JobConf conf) {
    RunRecords run = RunRecords.current();
    if (run != null) {
      TaskRecords records = new TaskRecords(run, task, conf);
      CurrentTask.set(records);
      run.running().add(records);
    }
  }

  public static void end(boolean failed) {
    TaskRecords records = CurrentTask.get();
    CurrentTask.remove();
    if (records != null) {
      records.run.running().remove(records);
      records.groups.endGroup();
      records.noteCounters();
      if (failed && records.holdsRecord) {
        records.noteRecord();
      }
    }
  }

  public InputPosition position() {
    return position;
  }

  public void sends(int partition) {
    if (partition >= 0 && partition < sent.length) {
      sent[partition]++;
    }
  }

  /** Returns the key of the record that the mapper has, as a finding shows it. */
  public @Nullable String inputKey() {
    Object current = key;
    return current == null ? null : Snapshot.show(current);
  }

  /** Returns that record, without its key if that is only an offset. */
  public @Nullable String inputRecord() {
    Object current = value;
    if (current == null) {
      return inputKey();
    }
    boolean hasKey =
        key != null && !(key instanceof LongWritable) && !(key instanceof NullWritable);
    return (hasKey ? inputKey() + "\t" : "") + Snapshot.show(current);
  }

  /** The same, with a line at its full length, to be searched. */
  public String wholeInputRecord() {
    return value instanceof Text line
            && line.getClass() == Text.class
            && key instanceof LongWritable
        ? line.toString()
        : requireNonNullElse(inputRecord(), "");
  }

  RunRecords run() {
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

  Heartbeat heartbeat() {
    return heartbeat;
  }

  CombinerWatch combiner() {
    return combiner;
  }

  GroupWatch groups() {
    return groups;
  }

  /** Takes whether the user's code has a record now, and not Hadoop's reader. */
  void holdsRecord(boolean holds) {
    holdsRecord = holds;
  }

  /** Takes a reducer's key, which unlike a combiner's is the task's own record. */
  void reducing(@Nullable Object nextKey, @Nullable Object nextValue) {
    if (!task.isMapTask()) {
      key = nextKey;
      value = nextValue;
      holdsRecord = nextKey != null;
    }
  }

  void reached(@Nullable Object next) {
    if (!task.isMapTask()) {
      value = next;
    }
  }

  void readKey(@Nullable Object next) {
    key = next;
  }

  void readValue(@Nullable Object next) {
    boolean isFirst = value == null;
    value = next;
    if (isFirst && next != null) {
      job.firstRecord(task.getPartition(), requireNonNull(inputRecord()));
    }
  }

  /** Takes the end of the shuffle, until which any group was a combiner's. */
  RawKeyValueIterator reduces(RawKeyValueIterator sorted) {
    groups.endGroup();
    groups = new GroupWatch(job.passes(false));
    SortedKeys keys = new SortedKeys(task.getPartition());
    return hasOwnOrder() && job.add(keys) ? new WatchedKeys(sorted, keys::see) : sorted;
  }

  boolean samples(Class<?> type) {
    Sampler sampler = samplers.get(type);
    if (sampler == null) {
      sampler = new Sampler();
      samplers.put(type, sampler);
    }
    return sampler.takes() && job.wants(type);
  }

  boolean samplesText() {
    return textSampler.takes();
  }

  void ran(Class<?> type, LookAlikes.Inherited method) {
    @SuppressWarnings("EnumOrdinal") // This runs for each record.
    int slot = method.ordinal();
    if (lastInheritor[slot] != type) {
      lastInheritor[slot] = type;
      run.ran(type, method, job);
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
    Object reached = value;
    String text =
        task.isMapTask()
            ? inputRecord()
            : "key " + inputKey() + (reached == null ? "" : ", value " + Snapshot.show(reached));
    if (text != null) {
      run.note(new Clue.FailedOn(name(), task.isMapTask() ? position.place() : "", text));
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

  /** Looking a counter up by its name throws once a job has too many. */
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
