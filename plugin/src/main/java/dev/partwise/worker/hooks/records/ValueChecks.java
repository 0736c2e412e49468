package dev.partwise.worker.hooks.records;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.partwise.model.Observation;
import dev.partwise.model.RecordObservation;
import dev.partwise.worker.classloading.PrivateMembers;
import dev.partwise.worker.hooks.RunContext;
import dev.partwise.worker.hooks.stream.InputPosition;
import dev.partwise.worker.hooks.stream.RecordListener;
import dev.partwise.worker.probe.Snapshot;
import dev.partwise.worker.settings.JobSettings;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.concurrent.atomic.AtomicReference;
import java.util.stream.Stream;
import org.apache.hadoop.io.IntWritable;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.io.VIntWritable;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapred.RawKeyValueIterator;
import org.apache.hadoop.mapred.Task;
import org.jspecify.annotations.Nullable;

/** Sees what a task has lost of its values: the bytes that were not UTF-8, or the top of a sum. */
final class ValueChecks implements RecordListener {
  private static final String REPLACEMENT = "\uFFFD";
  private static final String ITS_BYTES = new String(REPLACEMENT.getBytes(UTF_8), ISO_8859_1);
  private static final int MOST_LOOKS = 10_000;
  private static final int LONGEST_NUMBER = 11;
  private static final int LONGEST_LINE = 400;
  private static final int DEEPEST = 4;

  private final Task task;
  private final JobConf conf;
  private final InputPosition position;

  /** A line that is not UTF-8, which the job's mapper has passed on as it is. */
  private final AtomicReference<RecordObservation.@Nullable NotUtf8> passedOn;

  private @Nullable String invalidLine;
  private int looks;
  private boolean reduces;
  private @Nullable Object key;
  private long sum;
  private long count;
  private long least;
  private long most;

  ValueChecks(
      Task task,
      JobConf conf,
      InputPosition position,
      AtomicReference<RecordObservation.@Nullable NotUtf8> passedOn) {
    this.task = task;
    this.conf = conf;
    this.position = position;
    this.passedOn = passedOn;
  }

  @Override
  public void reading() {
    invalidLine = null;
  }

  @Override
  public void readKey(@Nullable Object read) {
    readValue(read);
  }

  @Override
  public void readValue(@Nullable Object read) {
    if (read instanceof Text text && looks < MOST_LOOKS && !isUtf8(text)) {
      looks++;
      String bytes =
          new String(text.getBytes(), 0, Math.min(LONGEST_LINE, text.getLength()), ISO_8859_1);
      invalidLine =
          invalidLine == null || invalidLine.equals(bytes) ? bytes : invalidLine + "\t" + bytes;
    }
  }

  @Override
  public void emitted(Object key, Object value, int partition) {
    checkText(key, value);
  }

  @Override
  public RawKeyValueIterator shuffled(RawKeyValueIterator sorted) {
    reduces = true;
    return sorted;
  }

  @Override
  public void groupBegan(@Nullable Object next) {
    key = next;
    sum = 0;
    count = 0;
    least = Long.MAX_VALUE;
    most = Long.MIN_VALUE;
  }

  @Override
  public void reachedValue(@Nullable Object value) {
    long number =
        value instanceof IntWritable whole
            ? whole.get()
            : value instanceof LongWritable whole
                ? whole.get()
                : value instanceof VIntWritable whole
                    ? whole.get()
                    : value instanceof Text text ? numberIn(text) : 0;
    sum += number;
    count++;
    least = Math.min(least, number);
    most = Math.max(most, number);
  }

  @Override
  public void combined(Object key, Object value) {
    checkSum(true, key, value);
  }

  @Override
  public void wrote(Object writer, @Nullable Object key, @Nullable Object value) {
    checkText(key, value);
    if (reduces) {
      checkSum(false, key, value);
    }
  }

  private void checkSum(boolean inCombiner, @Nullable Object written, @Nullable Object value) {
    int wrapped = (int) sum;
    // A minimum, a maximum or a count may be that number by chance.
    if (wrapped == sum
        || wrapped == 0
        || wrapped == least
        || wrapped == most
        || wrapped == count
        || key == null) {
      return;
    }
    String record = Snapshot.showRecord(written, value);
    if (List.of(record.split("[^\\w-]+")).contains(Integer.toString(wrapped))) {
      RunContext.current()
          .observations()
          .add(
              new RecordObservation.SumOverflowed(
                  inCombiner
                      ? String.valueOf(JobSettings.combiner(conf))
                      : JobSettings.reducer(conf),
                  record,
                  count,
                  sum));
    }
  }

  private void checkText(@Nullable Object key, @Nullable Object value) {
    RecordObservation.NotUtf8 earlier = reduces && looks < MOST_LOOKS ? passedOn.get() : null;
    if (invalidLine == null && earlier == null) {
      return;
    }
    looks += reduces ? 1 : 0;
    boolean replaced = hasReplacement(key, 0) || hasReplacement(value, 0);
    String record = Snapshot.showRecord(key, value);
    if (earlier != null && replaced) {
      report(
          new RecordObservation.NotUtf8(
              earlier.place(), earlier.bytes(), JobSettings.reducer(conf), record));
    } else if (invalidLine != null
        && task.isMapTask()
        && (replaced || (passedOn.get() == null && record.contains(REPLACEMENT)))) {
      RecordObservation.NotUtf8 line =
          new RecordObservation.NotUtf8(
              position.place(), invalidLine, JobSettings.mapper(conf), record);
      if (replaced) {
        report(line);
      } else {
        passedOn.set(line);
      }
    }
  }

  private void report(Observation seen) {
    RunContext.current().observations().add(seen);
    looks = MOST_LOOKS;
    invalidLine = null;
  }

  /** Bytes that a {@code Text} only carries along are not lost. */
  private static boolean hasReplacement(@Nullable Object value, int depth) {
    if (value == null || depth > DEEPEST) {
      return false;
    }
    if (value instanceof Text text) {
      return new String(text.getBytes(), 0, text.getLength(), ISO_8859_1).contains(ITS_BYTES);
    }
    if (value instanceof CharSequence text) {
      return text.toString().contains(REPLACEMENT);
    }
    Stream<?> parts =
        value instanceof Object[] items
            ? Arrays.stream(items)
            : value instanceof Collection<?> items
                ? items.stream()
                : PrivateMembers.stateOf(value.getClass()).stream()
                    .map(field -> PrivateMembers.get(field, value));
    return parts.anyMatch(part -> hasReplacement(part, depth + 1));
  }

  private static boolean isUtf8(Text text) {
    byte[] bytes = text.getBytes();
    int all = 0;
    for (int i = 0, length = text.getLength(); i < length; i++) {
      all |= bytes[i];
    }
    return all >= 0
        || Arrays.equals(
            new String(bytes, 0, text.getLength(), UTF_8).getBytes(UTF_8), text.copyBytes());
  }

  /** Returns 0 for any other text. */
  private static long numberIn(Text text) {
    byte[] bytes = text.getBytes();
    int length = text.getLength();
    boolean negative = length > 0 && bytes[0] == '-';
    long number = 0;
    for (int i = negative ? 1 : 0; i < length; i++) {
      if (length > LONGEST_NUMBER || bytes[i] < '0' || bytes[i] > '9') {
        return 0;
      }
      number = 10 * number + bytes[i] - '0';
    }
    return negative ? -number : number;
  }
}
