package dev.partwise.worker.hook.stream;

import dev.partwise.worker.output.DisplayText;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.NullWritable;
import org.jspecify.annotations.Nullable;

/** The key and value that a task is currently processing, formatted for findings and traces. */
public final class CurrentRecord {
  public @Nullable Object key;
  public @Nullable Object value;

  public @Nullable String showKey() {
    Object current = key;
    return current == null ? null : DisplayText.show(current);
  }

  /**
   * Returns the record as text, which may be shortened. A {@code LongWritable} key is omitted,
   * since it is usually just a file offset.
   */
  public @Nullable String show() {
    Object current = value;
    if (current == null || (current instanceof NullWritable && key != null)) {
      return showKey();
    }
    boolean hasKey =
        key != null && !(key instanceof LongWritable) && !(key instanceof NullWritable);
    return (hasKey ? showKey() + "\t" : "") + DisplayText.show(current);
  }

  /** Like {@link #show}, but never shortened, so that the text can be searched. */
  public String showWhole() {
    return DisplayText.showWholeRecord(
        key instanceof LongWritable && value != null ? null : key, value);
  }
}
