package dev.partwise.worker.finding.record;

import dev.partwise.protocol.RecordSummary;
import dev.partwise.protocol.TaskState;
import dev.partwise.protocol.hook.Before;
import dev.partwise.protocol.hook.Hooks;
import dev.partwise.protocol.hook.Layer;
import dev.partwise.worker.finding.probe.NotOverridden;
import dev.partwise.worker.hook.stream.CurrentRecord;
import dev.partwise.worker.hook.stream.InputPosition;
import dev.partwise.worker.output.DisplayText;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.mapred.Task;
import org.jspecify.annotations.Nullable;

/**
 * Counts one task's input and output records, and the inputs that produced no output. It uses a
 * fixed amount of memory.
 */
@Hooks(Layer.OBSERVER)
public final class RecordCounter {
  static final int LARGEST = 3;

  private final Thread thread = Thread.currentThread();
  private final RecordSummaryBuilder job;
  private final Task task;
  private final InputPosition position;
  private final CurrentRecord record;
  private final List<RecordSummary.Group> largest = new ArrayList<>();

  /**
   * Records the running reducer's current key, for the error message if the JVM dies. Null in a map
   * task, and while a reduce task runs its combiner.
   */
  private @Nullable TaskState reducer;

  private boolean isDefault;
  private boolean unsure;
  private boolean holdsInput;

  private long inputs;
  private long wrote;
  private long named;
  private long wroteBefore;
  private long fruitless;
  private RecordSummaryBuilder.@Nullable Example firstFruitless;
  private @Nullable Object key;
  private @Nullable String keyText;
  private long values;
  private long smallestLarge;

  RecordCounter(RecordSummaryBuilder job, Task task, InputPosition position, CurrentRecord record) {
    this.job = job;
    this.task = task;
    this.position = position;
    this.record = record;
    if (task.isMapTask()) {
      job.mapperBegins();
    }
  }

  /**
   * Marks the counts as unreliable, because records that are written through a collector of the old
   * API's {@code MultipleOutputs} cannot be observed.
   */
  @Before(in = "mapred.lib.MultipleOutputs")
  public static void getCollector(
      Object outputs, String name, @Nullable String multiName, Object reporter) {
    TaskSampler task = TaskSampler.current();
    if (task != null) {
      task.tally().unsure = true;
      task.tally().named = Long.MIN_VALUE;
    }
  }

  void wrote(boolean byMultipleOutputs) {
    noteThread();
    wrote++;
    named += byMultipleOutputs ? 1 : 0;
  }

  void beginReducing() {
    reducer = job.reducerState();
  }

  void groupBegan(@Nullable Object next) {
    TaskState state = reducer;
    if (state != null) {
      groupEnded();
      key = next;
      values = 0;
      beginInput(true);
      state.nextKey(inputs);
      // Save the key as text now, because it must be reported if it produces no output. That
      // is only known later, when Hadoop has already overwritten the key object with the next
      // key.
      if (inputs <= RecordSummaryBuilder.NAMED_KEYS) {
        nameKey(state);
      }
    }
  }

  void passed() {
    if (reducer != null && holdsInput) {
      reducer.values(++values);
      if (values == smallestLarge + 1 && keyText == null) {
        nameKey(reducer);
      }
    }
  }

  void groupEnded() {
    if (reducer != null && holdsInput) {
      if (values > smallestLarge && keyText != null) {
        keepLargest(largest, List.of(new RecordSummary.Group(keyText, values)));
        smallestLarge = largest.size() < LARGEST ? 0 : largest.get(LARGEST - 1).values();
      }
      endInput();
      keyText = null;
      reducer.end();
    }
  }

  /**
   * Called when a reducer is between two keys, or has had its last key. Records that it wrote
   * before its first key came from {@code setup}, and are not attributed to any key.
   */
  void noMoreValues() {
    groupEnded();
    wroteBefore = reducer != null && inputs == 0 ? wrote : wroteBefore;
  }

  void taskEnded(boolean failed) {
    if (task.isMapTask()) {
      RecordSummaryBuilder.state().mapperEnded();
    }
    if (reducer != null) {
      reducer.end();
    }
    if (!failed) {
      groupEnded();
      long afterTheLast = holdsInput || unsure ? 0 : wrote - wroteBefore;
      job.add(
          task.isMapTask(),
          position,
          new RecordSummary.Step(isDefault, wrote, named, afterTheLast, unsure ? 0 : fruitless, ""),
          unsure ? null : firstFruitless,
          largest);
    }
  }

  /** Returns how many records the mapper, or how many keys the reducer, has received so far. */
  long inputs() {
    return inputs;
  }

  /**
   * Called when Hadoop's default {@code map}, {@code reduce} or a similar method runs. The call is
   * ignored if the task's class overrides the method, because the override has then only called
   * {@code super}.
   */
  void ran(Class<?> type, NotOverridden.Inherited method) {
    if (method == (task.isMapTask() ? NotOverridden.Inherited.MAP : NotOverridden.Inherited.REDUCE)
        && (task.isMapTask() || reducer != null)) {
      boolean overridesNone =
          Stream.<Class<?>>iterate(
                  type,
                  each -> !each.getName().startsWith("org.apache.hadoop.mapreduce."),
                  Class::getSuperclass)
              .flatMap(each -> Stream.of(each.getDeclaredMethods()))
              .noneMatch(
                  own ->
                      own.getName().equalsIgnoreCase(method.name())
                          && own.getParameterCount() == 3
                          && own.getParameterTypes()[0] == Object.class);
      if (overridesNone) {
        isDefault = true;
        job.ranDefault(type.getName(), method.name().toLowerCase(Locale.ROOT));
      }
    }
  }

  /**
   * Adds reducer keys with their numbers of values to {@code kept}, and then keeps only the keys
   * with the most values. On a tie, the earlier key stays.
   */
  static void keepLargest(List<RecordSummary.Group> kept, List<RecordSummary.Group> more) {
    kept.addAll(more);
    kept.sort(Collections.reverseOrder(Comparator.comparingLong(RecordSummary.Group::values)));
    kept.subList(Math.min(LARGEST, kept.size()), kept.size()).clear();
  }

  private void nameKey(TaskState state) {
    keyText = key == null || key instanceof NullWritable ? "NullWritable" : DisplayText.show(key);
    state.key(keyText);
  }

  /**
   * Marks the counts as unreliable if the task uses several threads, because an output record can
   * then not be matched to its input.
   */
  @SuppressWarnings("ReferenceEquality") // Threads are compared by identity.
  private void noteThread() {
    unsure |= Thread.currentThread() != thread;
  }

  void beginInput(boolean more) {
    noteThread();
    holdsInput = more;
    inputs += more ? 1 : 0;
    wroteBefore = wrote;
  }

  void endInput() {
    if (holdsInput && wrote == wroteBefore && fruitless++ == 0) {
      String text = reducer != null ? keyText : record.show();
      firstFruitless =
          text == null
              ? null
              : new RecordSummaryBuilder.Example(
                  position.chunk(),
                  reducer != null ? task.getPartition() : position.chunk().count(),
                  text);
    }
    holdsInput = false;
    wroteBefore = wrote;
  }
}
