package dev.partwise.worker.hook.stream;

import dev.partwise.worker.output.DisplayText;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.NullWritable;
import org.jspecify.annotations.Nullable;

/** The key and the value that a task has at the moment, as findings and traces show them. */
public final class CurrentRecord {
  public @Nullable Object key;
  public @Nullable Object value;

  public @Nullable String showKey() {
    Object current = key;
    return current == null ? null : DisplayText.show(current);
  }

  /** Leaves out a key that is only an offset. */
  public @Nullable String show() {
    Object current = value;
    if (current == null || (current instanceof NullWritable && key != null)) {
      return showKey();
    }
    boolean hasKey =
        key != null && !(key instanceof LongWritable) && !(key instanceof NullWritable);
    return (hasKey ? showKey() + "\t" : "") + DisplayText.show(current);
  }

  /** The same at its full length, to be searched. */
  public String showWhole() {
    return DisplayText.showWholeRecord(
        key instanceof LongWritable && value != null ? null : key, value);
  }
}
