package dev.partwise.worker.finding.record;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import dev.partwise.protocol.Detail;
import dev.partwise.protocol.Finding;
import dev.partwise.protocol.ObservedFault;
import dev.partwise.protocol.hook.Detects;
import dev.partwise.worker.driver.classloading.PrivateMembers;
import dev.partwise.worker.driver.settings.JobSettings;
import dev.partwise.worker.hook.RunContext;
import dev.partwise.worker.hook.stream.InputPosition;
import dev.partwise.worker.output.DisplayText;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.concurrent.atomic.AtomicReference;
import java.util.stream.Stream;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapred.Task;
import org.jspecify.annotations.Nullable;

/**
 * Detects a task that decodes input as UTF-8 although it is in another encoding, and so loses
 * bytes.
 */
@Detects(id = NotUtf8.ID, rank = 300)
final class NotUtf8 {
  static final String ID = "not-utf8";

  private static final String REPLACEMENT = "\uFFFD";
  private static final String ITS_BYTES = new String(REPLACEMENT.getBytes(UTF_8), ISO_8859_1);
  private static final int MOST_LOOKS = 10_000;
  private static final int LONGEST_LINE = 400;
  private static final int DEEPEST = 4;

  /**
   * An input line that is not valid UTF-8.
   *
   * @param raw the line's bytes, one per character
   * @param blamed whether a damaged output record has already been traced to this line
   */
  record InvalidLine(String place, String raw, boolean blamed) {}

  private final Task task;
  private final JobConf conf;
  private final InputPosition position;

  /**
   * The job's first input line that is not valid UTF-8, shared by all tasks. The line is remembered
   * because its damaged text may reach the output much later, in a reducer or in {@code cleanup}.
   */
  private final AtomicReference<@Nullable InvalidLine> firstInvalid;

  private @Nullable String invalidLine;
  private boolean holdsLine;
  private long looks;

  NotUtf8(
      Task task,
      JobConf conf,
      InputPosition position,
      AtomicReference<@Nullable InvalidLine> firstInvalid) {
    this.task = task;
    this.conf = conf;
    this.position = position;
    this.firstInvalid = firstInvalid;
  }

  void reading() {
    invalidLine = null;
  }

  void read(boolean more) {
    holdsLine = more;
  }

  /** Checks whether a key or value that the mapper receives is valid UTF-8. */
  void got(@Nullable Object read) {
    if (read instanceof Text text && looks < MOST_LOOKS && !isUtf8(text)) {
      looks++;
      String bytes =
          new String(text.getBytes(), 0, Math.min(LONGEST_LINE, text.getLength()), ISO_8859_1);
      invalidLine =
          invalidLine == null || invalidLine.equals(bytes) ? bytes : invalidLine + "\t" + bytes;
      if (firstInvalid.get() == null) {
        firstInvalid.set(new InvalidLine(position.place(), invalidLine, false));
      }
    }
  }

  void wrote(@Nullable Object key, @Nullable Object value) {
    InvalidLine first = firstInvalid.get();
    if (first == null
        || (invalidLine == null && (holdsLine || first.blamed() || ++looks > MOST_LOOKS))
        || !(hasReplacement(key, 0) || hasReplacement(value, 0))) {
      return;
    }
    InvalidLine source =
        new InvalidLine(
            invalidLine == null ? first.place() : position.place(),
            requireNonNullElse(invalidLine, first.raw()),
            true);
    RunContext.report(fault(source, DisplayText.showRecord(key, value)));
    firstInvalid.set(source);
    looks = MOST_LOOKS;
    invalidLine = null;
  }

  private ObservedFault fault(InvalidLine line, String written) {
    String type = task.isMapTask() ? JobSettings.mapper(conf) : JobSettings.reducer(conf);
    return new ObservedFault(
        Finding.warning(
            ID,
            "An input line is not UTF-8, and "
                + type
                + " has replaced some of its bytes with U+FFFD.",
            List.of(Detail.Line.ofRaw(line.place(), line.raw()), new Detail.Line("gave", written)),
            "Text.toString() always decodes UTF-8. Decode with the file's real encoding instead, as in new String(line.getBytes(), 0, line.getLength(), \"GBK\")."),
        type);
  }

  /**
   * Whether a value contains the replacement character U+FFFD. For a {@code Text}, the bytes are
   * searched without decoding them. Decoding would itself turn invalid bytes into U+FFFD, even if
   * the job has passed them on intact.
   */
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
}
