package dev.partwise.worker.hooks.records;

import dev.partwise.model.JobTally;
import dev.partwise.protocol.ReducerState;
import dev.partwise.weave.Before;
import dev.partwise.worker.hooks.stream.CurrentRecord;
import dev.partwise.worker.hooks.stream.InputPosition;
import dev.partwise.worker.hooks.stream.RecordListener;
import dev.partwise.worker.hooks.stream.TaskStream;
import dev.partwise.worker.probe.LookAlikes;
import dev.partwise.worker.probe.Snapshot;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import org.apache.hadoop.mapred.RawKeyValueIterator;
import org.apache.hadoop.mapred.Task;
import org.jspecify.annotations.Nullable;

/** Counts what one task made of its input, in a fixed amount of memory. */
public final class TaskTally implements RecordListener {
  static final int LARGEST = 3;

  private final JobTallies job;
  private final Task task;
  private final InputPosition position;
  private final CurrentRecord record;
  private final List<JobTally.Group> largest = new ArrayList<>();

  /** Null in a mapper, and while a reduce task runs its combiner. */
  private @Nullable ReducerState reducer;

  private boolean isDefault;
  private boolean unsure;
  private boolean holdsInput;
  private @Nullable Thread reader;
  private long inputs;
  private long wrote;
  private long wroteBefore;
  private long fruitless;
  private JobTallies.@Nullable Example firstFruitless;
  private @Nullable Object key;
  private @Nullable String keyText;
  private long values;
  private long smallestLarge;

  TaskTally(JobTallies job, Task task, InputPosition position, CurrentRecord record) {
    this.job = job;
    this.task = task;
    this.position = position;
    this.record = record;
  }

  /** What goes through such a collector is not seen. */
  @Before(in = "mapred.lib.MultipleOutputs")
  public static void getCollector(
      Object outputs, String name, @Nullable String multiName, Object reporter) {
    TaskTally tally = current();
    if (tally != null) {
      tally.unsure = true;
    }
  }

  static @Nullable TaskTally current() {
    return TaskStream.listener(TaskTally.class);
  }

  @Override
  public void reading() {
    endInput();
  }

  @Override
  @SuppressWarnings("ReferenceEquality") // A thread is itself.
  public void read(boolean more) {
    if (reader != Thread.currentThread()) {
      // With several threads it is not known which record a write belongs to.
      unsure |= reader != null;
      reader = Thread.currentThread();
    }
    beginInput(more);
  }

  @Override
  public void emitted(Object key, Object value, int partition) {
    wrote++;
  }

  @Override
  public void wrote(Object writer, @Nullable Object key, @Nullable Object value) {
    wrote++;
  }

  @Override
  public RawKeyValueIterator shuffled(RawKeyValueIterator sorted) {
    reducer = job.reducerState();
    return sorted;
  }

  @Override
  public void groupBegan(@Nullable Object next) {
    ReducerState state = reducer;
    if (state != null) {
      groupEnded();
      key = next;
      values = 0;
      beginInput(true);
      state.nextKey(inputs);
      // The key's object is reused before it is known whether it gave anything.
      if (inputs <= JobTallies.NAMED_KEYS) {
        nameKey(state);
      }
    }
  }

  @Override
  public void passed() {
    if (reducer != null && holdsInput) {
      reducer.values(++values);
      if (values == smallestLarge + 1 && keyText == null) {
        nameKey(reducer);
      }
    }
  }

  @Override
  public void groupEnded() {
    if (reducer != null && holdsInput) {
      if (values > smallestLarge && keyText != null) {
        keepLargest(largest, List.of(new JobTally.Group(keyText, values)));
        smallestLarge = largest.size() < LARGEST ? 0 : largest.get(LARGEST - 1).values();
      }
      endInput();
      keyText = null;
    }
  }

  @Override
  public void taskEnded(boolean failed) {
    if (reducer != null) {
      reducer.end();
    }
    if (!failed) {
      groupEnded();
      long afterTheLast = holdsInput || unsure ? 0 : wrote - wroteBefore;
      job.add(
          task.isMapTask(),
          position,
          new JobTally.Step(isDefault, wrote, afterTheLast, unsure ? 0 : fruitless, ""),
          unsure ? null : firstFruitless,
          largest);
    }
  }

  /** Returns how many records a mapper has got so far, or how many keys a reducer. */
  long inputs() {
    return inputs;
  }

  void ran(LookAlikes.Inherited method) {
    isDefault |=
        task.isMapTask()
            ? method == LookAlikes.Inherited.MAP
            : reducer != null && method == LookAlikes.Inherited.REDUCE;
  }

  /** Of keys with as many values, the earlier stays. */
  static void keepLargest(List<JobTally.Group> kept, List<JobTally.Group> more) {
    kept.addAll(more);
    kept.sort(Collections.reverseOrder(Comparator.comparingLong(JobTally.Group::values)));
    kept.subList(Math.min(LARGEST, kept.size()), kept.size()).clear();
  }

  private void nameKey(ReducerState state) {
    keyText = key == null ? "null" : Snapshot.show(key);
    state.key(keyText);
  }

  private void beginInput(boolean more) {
    holdsInput = more;
    inputs += more ? 1 : 0;
    wroteBefore = wrote;
  }

  private void endInput() {
    if (holdsInput && wrote == wroteBefore && fruitless++ == 0) {
      String text = reducer != null ? keyText : record.show();
      firstFruitless =
          text == null
              ? null
              : new JobTallies.Example(
                  position.chunk(),
                  reducer != null ? task.getPartition() : position.chunk().count(),
                  text);
    }
    holdsInput = false;
    wroteBefore = wrote;
  }
}
