package dev.partwise.worker.trace;

import dev.partwise.protocol.TraceEvent;
import dev.partwise.protocol.wording.Words;
import dev.partwise.worker.driver.log.Stacks;
import dev.partwise.worker.hook.stream.ObservedKeys;
import dev.partwise.worker.output.DisplayText;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import org.apache.hadoop.mapred.RawKeyValueIterator;
import org.jspecify.annotations.Nullable;

/**
 * Records the calls of {@code reduce} that one thread makes in a reducer or a combiner, with their
 * keys, values and output.
 */
final class Calls {
  private static final int SHOWN = TraceEvent.VALUES_SHOWN;
  private static final int LONGEST = 200;

  private final TaskTrace task;
  private final boolean combines;

  /**
   * The ids of the keys that Hadoop has read but not yet passed to {@code reduce}. Hadoop always
   * reads one record ahead.
   */
  private final Deque<Long> keysAhead = new ArrayDeque<>();

  private final List<String> values = new ArrayList<>();
  private final List<String> wrote = new ArrayList<>();
  private long id;
  private String key = "";
  private long lastKey;
  private long valueCount;
  private long writeCount;

  Calls(TaskTrace task, boolean combines) {
    this.task = task;
    this.combines = combines;
  }

  RawKeyValueIterator observe(RawKeyValueIterator sorted) {
    return new ObservedKeys(
        sorted, (data, start, end) -> keysAhead.add(Ids.of(0, data, start, end)));
  }

  /** Returns the id of the current call of {@code reduce}, or 0 if no call is in progress. */
  long id() {
    return id;
  }

  void begin(@Nullable Object nextKey) {
    end();
    id = task.log().newId();
    key = nextKey == null ? "null" : DisplayText.show(nextKey);
    lastKey = 0;
    if (!combines) {
      task.took(id);
    }
  }

  /**
   * Notes in the trace that the next input record belongs to the current call of {@code reduce},
   * even if the user's code never reads the record's value.
   */
  void record() {
    Long next = keysAhead.poll();
    if (next != null && id != 0 && next != lastKey) {
      lastKey = next;
      if (!combines) {
        task.log().link(task.keyInPartition(next, task.number()), id);
      }
    }
  }

  void value(@Nullable Object value) {
    if (value != null && valueCount++ < SHOWN) {
      values.add(DisplayText.show(value));
    }
  }

  void wrote(String record) {
    if (writeCount++ < SHOWN) {
      wrote.add(Stacks.cut(record, LONGEST));
    }
  }

  void end() {
    if (id != 0) {
      String text =
          "["
              + listed(values, valueCount)
              + "]  wrote  "
              + (writeCount == 0 ? "nothing" : listed(wrote, writeCount));
      task.log()
          .add(
              new TraceEvent(
                  combines ? TraceEvent.Kind.COMBINED : TraceEvent.Kind.REDUCED,
                  task.job(),
                  id,
                  0,
                  0,
                  task.keyInTask(lastKey),
                  0,
                  combines ? "combine" : "reduce " + task.number(),
                  key,
                  text));
    }
    id = 0;
    values.clear();
    wrote.clear();
    valueCount = 0;
    writeCount = 0;
  }

  boolean combines() {
    return combines;
  }

  private static String listed(List<String> first, long count) {
    return String.join(", ", first)
        + (count > first.size() ? " and " + Words.number(count - first.size()) + " more" : "");
  }
}
