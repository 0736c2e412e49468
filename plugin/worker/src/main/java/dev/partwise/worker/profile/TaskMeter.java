package dev.partwise.worker.profile;

import dev.partwise.worker.hook.stream.RecordListener;
import dev.partwise.worker.hook.stream.TaskStream;
import org.apache.hadoop.mapred.RawKeyValueIterator;
import org.apache.hadoop.mapred.Task;
import org.jspecify.annotations.Nullable;

/** Measures one task: the time of its phases, its memory, and how many values it reduces. */
final class TaskMeter implements RecordListener {
  private static final int RECORDS_BETWEEN_LOOKS = 8;

  /** What a task is doing. Sorting includes spilling, combining, merging and the shuffle. */
  enum Phase {
    MAP,
    SORT,
    REDUCE
  }

  private final Thread thread = Thread.currentThread();
  private final JobMeter job;
  private final LiveHeap heap;
  private final Task task;
  private @Nullable TaskMemory memory;
  private final @Nullable CombinerMemory combiner;
  private Phase phase;
  private long phaseStart;
  private long sortBuffer;
  private boolean hasKey;
  private long events;
  private long values;
  private long valuesBeforeKey;
  private @Nullable Object key;

  TaskMeter(JobMeter job, LiveHeap heap, Task task) {
    this.job = job;
    this.heap = heap;
    this.task = task;
    heap.taskBegan();
    this.phase = task.isMapTask() ? Phase.MAP : Phase.SORT;
    this.memory = task.isMapTask() ? new TaskMemory(heap, job.peak(true)) : null;
    this.combiner = memory == null ? null : new CombinerMemory(memory, job);
    if (job.peak(task.isMapTask()) < 0) {
      job.loadedEarlier(task.isMapTask(), heap.loadedSinceStart());
    }
    this.phaseStart = System.nanoTime() - heap.spent();
  }

  /**
   * Returns the meter of the task that the calling thread works for, or null if the run is not
   * profiled.
   */
  static @Nullable TaskMeter current() {
    return TaskStream.listener(TaskMeter.class);
  }

  /**
   * Ends the current phase and starts another. The time that measuring the memory took is not
   * counted.
   */
  synchronized void enter(Phase next) {
    long now = System.nanoTime() - heap.spent();
    job.addTime(phase, now - phaseStart);
    phase = next;
    phaseStart = now;
  }

  void sortsIn(byte[] buffer) {
    LiveHeap.addSortBuffer(buffer);
    sortBuffer = buffer.length;
  }

  /** Is called when a reducer or a combiner has no further key. */
  void keysEnded() {
    if (phase == Phase.REDUCE && memory != null) {
      memory.inputEnded();
    }
  }

  @Override
  public void read(boolean more) {
    if (more) {
      look();
    } else if (memory != null) {
      memory.inputEnded();
    }
  }

  /**
   * Starts measuring a reducer's memory only now, because Hadoop sizes the shuffle's buffers to fit
   * whatever heap it has.
   */
  @Override
  public RawKeyValueIterator shuffled(RawKeyValueIterator sorted) {
    memory = new TaskMemory(heap, job.peak(false));
    enter(Phase.REDUCE);
    return sorted;
  }

  @Override
  public Combiner combining(Combiner next) {
    return (sorted, output) -> {
      next.run(sorted, output);
      if (combiner != null) {
        combiner.runEnded();
      }
    };
  }

  @Override
  public void groupBegan(@Nullable Object next) {
    if (combiner != null) {
      combiner.keyBegan(next);
    } else if (phase == Phase.REDUCE && memory != null) {
      hasKey = true;
      key = next;
      valuesBeforeKey = values;
      memory.keyBegan();
    }
  }

  @Override
  public void passed() {
    // The mapred API also reports this event once before its first key, when it reads ahead.
    if (hasKey) {
      values++;
      look();
    } else if (combiner != null) {
      combiner.passed();
    }
  }

  @Override
  public void valuesUsedUp() {
    if (combiner != null) {
      combiner.valuesEnded();
    } else if (phase == Phase.REDUCE && memory != null) {
      memory.valuesEnded(key, values - valuesBeforeKey);
    }
  }

  @Override
  public void writing(@Nullable Object writtenKey, @Nullable Object value) {
    look();
  }

  @Override
  public void taskEnded(boolean failed) {
    enter(phase);
    heap.taskEnded();
    if (!task.isMapTask()) {
      job.reduced(task.getPartition(), values);
    }
    if (memory != null) {
      TaskMemory most =
          combiner != null && combiner.memory().peak() > memory.peak() ? combiner.memory() : memory;
      job.kept(task.isMapTask(), new JobMeter.Peak(most.peak(), sortBuffer, most.peakKey()));
    }
  }

  private void look() {
    if (++events % RECORDS_BETWEEN_LOOKS == 0
        && memory != null
        && Thread.currentThread().equals(thread)) {
      memory.look(key);
    }
  }
}
