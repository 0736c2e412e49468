package dev.partwise.worker.finding.record;

import dev.partwise.protocol.Detail;
import dev.partwise.protocol.Finding;
import dev.partwise.protocol.ObservedFault;
import dev.partwise.protocol.hook.Detects;
import dev.partwise.protocol.wording.Words;
import dev.partwise.worker.driver.settings.JobSettings;
import dev.partwise.worker.hook.RunContext;
import dev.partwise.worker.output.DisplayText;
import java.util.List;
import java.util.stream.Stream;
import org.apache.hadoop.io.IntWritable;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.io.VIntWritable;
import org.apache.hadoop.io.VLongWritable;
import org.apache.hadoop.mapred.JobConf;
import org.jspecify.annotations.Nullable;

/**
 * Detects a reducer or combiner that sums its values in an int that overflows. The overflow is
 * recognized when the written number equals the lowest 32 bits of the true sum.
 */
@Detects(id = IntOverflow.ID, rank = 310)
final class IntOverflow {
  static final String ID = "int-overflow";

  private static final int LONGEST_NUMBER = 12;

  private final JobConf conf;
  private @Nullable Object key;
  private long sum;
  private long count;
  private long least;
  private long most;

  IntOverflow(JobConf conf) {
    this.conf = conf;
  }

  void groupBegan(@Nullable Object next) {
    key = next;
    sum = 0;
    count = 0;
    least = Long.MAX_VALUE;
    most = Long.MIN_VALUE;
  }

  void reachedValue(@Nullable Object value) {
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

  void wrote(boolean inCombiner, @Nullable Object written, @Nullable Object value) {
    int wrapped = (int) sum;
    // Do not report an overflow if the written number also equals the minimum, the maximum
    // or the count of the values, since the reducer may be computing one of those.
    if (wrapped == sum
        || wrapped == 0
        || wrapped == least
        || wrapped == most
        || wrapped == count
        || key == null) {
      return;
    }
    String result =
        DisplayText.showRecord(
            value == null || value instanceof NullWritable ? written : null, value);
    if (Stream.of(result.split("[^\\w.-]+"))
        .anyMatch(
            word ->
                word.equals(Integer.toString(wrapped)) || word.equals(Double.toString(wrapped)))) {
      RunContext.report(
          fault(
              inCombiner ? String.valueOf(JobSettings.combiner(conf)) : JobSettings.reducer(conf),
              DisplayText.showRecord(written, value)));
    }
  }

  private ObservedFault fault(String type, String record) {
    return new ObservedFault(
        Finding.warning(
            ID,
            "%s wrote %s for %s whose sum is %s, which an int cannot hold."
                .formatted(type, (int) sum, Words.count(count, "value"), Words.number(sum)),
            List.of(new Detail.Line("", record)),
            "Add up the values in a long, and write a LongWritable."),
        type);
  }

  /** Returns the integer that a text contains, or 0 if the text is not an integer. */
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
