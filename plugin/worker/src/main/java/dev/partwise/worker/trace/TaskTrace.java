package dev.partwise.worker.trace;

import dev.partwise.protocol.TraceEvent;
import dev.partwise.worker.hook.stream.CurrentRecord;
import dev.partwise.worker.hook.stream.InputPosition;
import dev.partwise.worker.hook.stream.RecordListener;
import dev.partwise.worker.hook.stream.TaskStream;
import dev.partwise.worker.output.DisplayText;
import java.io.ByteArrayOutputStream;
import java.util.Optional;
import java.util.function.Consumer;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapred.RawKeyValueIterator;
import org.apache.hadoop.mapred.Task;
import org.jspecify.annotations.Nullable;

/**
 * Traces one task: what it reads, what it writes, and which input led to which output. Each output
 * record is linked to the last record that the writing thread read.
 */
public final class TaskTrace implements RecordListener {

  /** The state of one thread of the task, such as the record that it is processing. */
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

  // No remove() is needed, because this ThreadLocal belongs to one task and is discarded with it.
  @SuppressWarnings("ThreadLocalUsage")
  private final ThreadLocal<Work> work = ThreadLocal.withInitial(Work::new);

  private final TraceLog log;
  private final Task task;
  private final JobConf conf;
  private final int job;
  private final long id;
  private final WrittenFiles files;
  private final InputPosition position;
  private final CurrentRecord input = new CurrentRecord();
  private InputPosition.@Nullable Chunk chunk;
  private long chunkId;
  private volatile boolean tookAny;

  public TaskTrace(TraceLog log, Task task, JobConf conf, InputPosition position) {
    this.position = position;
    this.log = log;
    this.task = task;
    this.conf = conf;
    this.job = log.indexOf(task.getJobID().toString());
    this.id = log.newId();
    this.files = new WrittenFiles(log.fileIds());
  }

  public static @Nullable TaskTrace current() {
    return TraceLog.current() == null ? null : TaskStream.listener(TaskTrace.class);
  }

  @Override
  public void read(boolean more) {
    work().source = 0;
    work().awaitsValue = more;
  }

  @Override
  public void readKey(@Nullable Object key) {
    input.key = key;
  }

  @Override
  public void readValue(@Nullable Object value) {
    input.value = value;
    if (work().awaitsValue) {
      work().awaitsValue = false;
      noteInput();
    }
  }

  @Override
  public void emitted(Object key, Object value, int partition) {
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
            keyInPartition(work().key, partition),
            "map " + number(),
            DisplayText.show(key),
            DisplayText.showWhole(value)));
  }

  @Override
  public Combiner combining(Combiner next) {
    return (sorted, output) -> {
      next.run(beginCalls(true).observe(sorted), output);
      groupEnded();
      work().calls = null;
    };
  }

  @Override
  public void combined(Object key, Object value) {
    inCalls(calls -> calls.wrote(DisplayText.show(key) + "  " + DisplayText.show(value)));
  }

  @Override
  public RawKeyValueIterator shuffled(RawKeyValueIterator sorted) {
    return beginCalls(false).observe(sorted);
  }

  @Override
  public void groupBegan(@Nullable Object key) {
    inCalls(calls -> calls.begin(key));
  }

  @Override
  public void passed() {
    inCalls(Calls::record);
  }

  @Override
  public void reachedValue(@Nullable Object value) {
    inCalls(calls -> calls.value(value));
  }

  @Override
  public void groupEnded() {
    inCalls(
        calls -> {
          calls.end();
          work().source = calls.combines() ? work().source : 0;
        });
  }

  @Override
  public void writing(@Nullable Object key, @Nullable Object value) {
    work().wroteLine = false;
  }

  /**
   * Adds an output record to the trace, unless {@link TraceHooks} has already added it as lines of
   * text.
   */
  @Override
  public void wrote(Object writer, @Nullable Object key, @Nullable Object value) {
    if (!work().wroteLine) {
      noteOutput(files.of(writer, true), DisplayText.showWholeRecord(key, value));
    }
  }

  @Override
  public void taskEnded(boolean failed) {
    groupEnded();
    work.remove();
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
    return Ids.of(Ids.of(log.idOf(job), partition), key);
  }

  long keyInTask(long key) {
    return Ids.of(id, key);
  }

  void took(long record) {
    tookAny = true;
    work().source = record;
    log.link(record, id);
  }

  private synchronized void noteInput() {
    InputPosition.Chunk now = position.chunk();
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
            0,
            "",
            "",
            input.showWhole()));
  }

  /**
   * Adds one output line or record to the trace, and links it to the input record that it came
   * from.
   */
  void noteOutput(Optional<WrittenFiles.Target> file, String text) {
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
            0,
            file.map(target -> target.name + ":" + number).orElse("output"),
            (task.isMapTask() ? "map " : "reduce ") + number(),
            text));
  }

  private Calls beginCalls(boolean combines) {
    Calls calls = new Calls(this, combines);
    work().calls = calls;
    return calls;
  }

  private void inCalls(Consumer<Calls> event) {
    Calls calls = work().calls;
    if (calls != null) {
      event.accept(calls);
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
