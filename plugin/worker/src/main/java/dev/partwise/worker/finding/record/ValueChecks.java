package dev.partwise.worker.finding.record;

import dev.partwise.worker.hook.stream.RecordListener;
import org.apache.hadoop.mapred.RawKeyValueIterator;
import org.jspecify.annotations.Nullable;

/**
 * Forwards a task's records to the checks that inspect every record. The checks share this one
 * listener for speed: the JIT inlines a call only if it has at most two receiver classes.
 */
final class ValueChecks implements RecordListener {
  private final NotUtf8 text;
  private final IntOverflow sums;
  private boolean reduces;

  ValueChecks(NotUtf8 text, IntOverflow sums) {
    this.text = text;
    this.sums = sums;
  }

  @Override
  public void reading() {
    text.reading();
  }

  @Override
  public void read(boolean more) {
    text.read(more);
  }

  @Override
  public void readKey(@Nullable Object key) {
    text.got(key);
  }

  @Override
  public void readValue(@Nullable Object value) {
    text.got(value);
  }

  @Override
  public void emitted(Object key, Object value, int partition) {
    text.wrote(key, value);
  }

  @Override
  public RawKeyValueIterator shuffled(RawKeyValueIterator sorted) {
    reduces = true;
    return sorted;
  }

  @Override
  public void groupBegan(@Nullable Object key) {
    sums.groupBegan(key);
  }

  @Override
  public void reachedValue(@Nullable Object value) {
    sums.reachedValue(value);
  }

  @Override
  public void combined(Object key, Object value) {
    sums.wrote(true, key, value);
  }

  @Override
  public void wrote(Object writer, @Nullable Object key, @Nullable Object value) {
    text.wrote(key, value);
    if (reduces) {
      sums.wrote(false, key, value);
    }
  }
}
