package dev.partwise.worker.finding.record;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import dev.partwise.protocol.RecordObservation;
import dev.partwise.worker.driver.classloading.PrivateMembers;
import dev.partwise.worker.driver.settings.JobSettings;
import dev.partwise.worker.finding.probe.Snapshot;
import dev.partwise.worker.hook.RunContext;
import dev.partwise.worker.hook.stream.InputPosition;
import dev.partwise.worker.hook.stream.RecordListener;
import java.util.Arrays;
import java.util.Collection;
import java.util.concurrent.atomic.AtomicReference;
import java.util.stream.Stream;
import org.apache.hadoop.io.IntWritable;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.io.VIntWritable;
import org.apache.hadoop.io.VLongWritable;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapred.RawKeyValueIterator;
import org.apache.hadoop.mapred.Task;
import org.jspecify.annotations.Nullable;

/** Sees what a task has lost of its values: the bytes that were not UTF-8, or the top of a sum. */
final class ValueChecks implements RecordListener {
  private static final String REPLACEMENT = "\uFFFD";
  private static final String ITS_BYTES = new String(REPLACEMENT.getBytes(UTF_8), ISO_8859_1);
  private static final int MOST_LOOKS = 10_000;
  private static final int LONGEST_NUMBER = 12;
  private static final int LONGEST_LINE = 400;
  private static final int DEEPEST = 4;

  private final Task task;
  private final JobConf conf;
  private final InputPosition position;

  /**
   * The job's first line that is not UTF-8. A reducer or a {@code cleanup} may write what comes of
   * it. Once it has a record, the blame is placed.
   */
  private final AtomicReference<RecordObservation.@Nullable NotUtf8> firstInvalid;

  private @Nullable String invalidLine;
  private boolean holdsLine;
  private long looks;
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
      AtomicReference<RecordObservation.@Nullable NotUtf8> firstInvalid) {
    this.task = task;
    this.conf = conf;
    this.position = position;
    this.firstInvalid = firstInvalid;
  }

  @Override
  public void reading() {
    invalidLine = null;
  }

  @Override
  public void read(boolean more) {
    holdsLine = more;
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
      if (firstInvalid.get() == null) {
        firstInvalid.set(new RecordObservation.NotUtf8(position.place(), invalidLine, "", ""));
      }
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
                    : value instanceof VLongWritable whole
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
    String result =
        Snapshot.showRecord(value == null || value instanceof NullWritable ? written : null, value);
    if (Stream.of(result.split("[^\\w.-]+"))
        .anyMatch(
            word ->
                word.equals(Integer.toString(wrapped)) || word.equals(Double.toString(wrapped)))) {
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
    RecordObservation.NotUtf8 first = firstInvalid.get();
    if (first == null
        || (invalidLine == null
            && (holdsLine || !first.written().isEmpty() || ++looks > MOST_LOOKS))
        || !(hasReplacement(key, 0) || hasReplacement(value, 0))) {
      return;
    }
    RecordObservation.NotUtf8 seen =
        new RecordObservation.NotUtf8(
            invalidLine == null ? first.place() : position.place(),
            requireNonNullElse(invalidLine, first.bytes()),
            task.isMapTask() ? JobSettings.mapper(conf) : JobSettings.reducer(conf),
            Snapshot.showRecord(key, value));
    RunContext.current().observations().add(seen);
    firstInvalid.set(seen);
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
    int start = length > 0 && bytes[0] == ' ' ? 1 : 0;
    boolean negative = length > start && bytes[start] == '-';
    long number = 0;
    for (int i = negative ? start + 1 : start; i < length; i++) {
      if (length > LONGEST_NUMBER || bytes[i] < '0' || bytes[i] > '9') {
        return 0;
      }
      number = 10 * number + bytes[i] - '0';
    }
    return negative ? -number : number;
  }
}
