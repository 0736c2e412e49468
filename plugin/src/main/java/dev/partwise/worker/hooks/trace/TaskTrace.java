package dev.partwise.worker.hooks.trace;

import static java.util.Objects.requireNonNull;

import dev.partwise.protocol.TraceEvent;
import dev.partwise.worker.hooks.records.InputPosition;
import dev.partwise.worker.hooks.records.TaskRecords;
import dev.partwise.worker.probe.Snapshot;
import java.io.ByteArrayOutputStream;
import java.util.Optional;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapred.Task;
import org.jspecify.annotations.Nullable;

/**
 * Follows the records of one task. What a thread writes comes from the record that this thread took
 * last.
 */
public final class TaskTrace {
  private static final InheritableThreadLocal<@Nullable TaskTrace> CURRENT =
      new InheritableThreadLocal<>();

  /** What one thread of the task is in the middle of. */
  static final class Work {
    final ByteArrayOutputStream line = new ByteArrayOutputStream();
    @Nullable Calls calls;
    long source;
    long key;
    int serialized;
    boolean serializesKey;
    boolean awaitsValue;
    boolean wroteLine;
  }

  @SuppressWarnings(
      "ThreadLocalUsage") // It is state of one task, and ends with that task's threads.
  private final ThreadLocal<Work> work = ThreadLocal.withInitial(Work::new);

  private final TraceLog log;
  private final Task task;
  private final JobConf conf;
  private final int job;
  private final long id;
  private final WrittenFiles files = new WrittenFiles();
  private InputPosition.@Nullable Chunk chunk;
  private long chunkId;
  private volatile boolean tookAny;

  private TaskTrace(TraceLog log, Task task, JobConf conf) {
    this.log = log;
    this.task = task;
    this.conf = conf;
    this.job = log.indexOf(task.getJobID().toString());
    this.id = log.newId();
  }

  public static @Nullable TaskTrace current() {
    return TraceLog.current() == null ? null : CURRENT.get();
  }

  public static void begin(Task task, JobConf conf) {
    TraceLog log = TraceLog.current();
    if (log != null) {
      CURRENT.set(new TaskTrace(log, task, conf));
    }
  }

  public static void end() {
    TaskTrace trace = current();
    if (trace != null) {
      trace.endCalls();
      trace.work.remove();
      CURRENT.remove();
    }
  }

  public WrittenFiles files() {
    return files;
  }

  TraceLog log() {
    return log;
  }

  Work work() {
    return work.get();
  }

  int job() {
    return job;
  }

  int number() {
    return task.getPartition();
  }

  long keyInPartition(long key, int partition) {
    return Ids.of(Ids.of(job, partition), key);
  }

  long keyInTask(long key) {
    return Ids.of(id, key);
  }

  void took(long record) {
    tookAny = true;
    work().source = record;
    log.link(record, id);
  }

  synchronized void read() {
    TaskRecords records = requireNonNull(TaskRecords.current());
    InputPosition.Chunk now = records.position().chunk();
    if (!now.equals(chunk)) {
      chunk = now;
      chunkId = log.reads(task.getJobID().toString(), now, conf);
    }
    took(Ids.of(chunkId, now.count()));
    log.add(
        new TraceEvent(
            TraceEvent.Kind.READ,
            job,
            work().source,
            chunkId,
            now.count(),
            0,
            "",
            "",
            records.wholeInputRecord()));
  }

  void mapped(Object key, Object value, int partition) {
    long record = log.newId();
    long parent = linkSource(record);
    log.link(record, keyInPartition(work().key, partition));
    log.add(
        new TraceEvent(
            TraceEvent.Kind.MAPPED,
            job,
            record,
            parent,
            partition,
            keyInTask(work().key),
            "map " + number(),
            Snapshot.show(key),
            Snapshot.show(value)));
  }

  /** Takes one line or record of the output. */
  void wrote(Optional<WrittenFiles.Target> file, String text) {
    long number = file.isPresent() ? ++file.get().records : 0;
    long record = file.isPresent() ? Ids.of(file.get().id, number) : log.newId();
    Calls calls = work().calls;
    if (calls != null && calls.id() != 0) {
      calls.wrote(text);
    }
    log.add(
        new TraceEvent(
            TraceEvent.Kind.WRITTEN,
            job,
            record,
            linkSource(record),
            number,
            0,
            file.map(target -> target.name + ":" + number).orElse("output"),
            (task.isMapTask() ? "map " : "reduce ") + number(),
            text));
  }

  void endCalls() {
    Calls calls = work().calls;
    if (calls != null) {
      calls.end();
      work().source = calls.combines() ? work().source : 0;
    }
  }

  private long linkSource(long record) {
    long source = work().source;
    if (source == 0 && !tookAny) {
      return TraceEvent.SET_UP;
    }
    log.link(source == 0 ? id : source, record);
    return source == 0 ? TraceEvent.WHOLE_TASK : source;
  }
}
