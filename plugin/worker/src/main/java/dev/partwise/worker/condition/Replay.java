package dev.partwise.worker.condition;

import java.io.IOException;
import java.util.Iterator;
import java.util.List;
import org.apache.hadoop.io.DataInputBuffer;
import org.apache.hadoop.mapred.RawKeyValueIterator;
import org.apache.hadoop.util.Progress;
import org.jspecify.annotations.Nullable;

/** An iterator that feeds copied records back to Hadoop. */
class Replay implements RawKeyValueIterator {
  private final DataInputBuffer key = new DataInputBuffer();
  private final DataInputBuffer value = new DataInputBuffer();
  private Iterator<RawRecord> records;

  Replay(List<RawRecord> records) {
    this.records = records.iterator();
  }

  /**
   * Returns the next batch of records when the current batch is used up, or an empty list at the
   * end.
   */
  List<RawRecord> more() throws IOException {
    return List.of();
  }

  @Override
  public boolean next() throws IOException {
    if (!records.hasNext()) {
      records = more().iterator();
    }
    if (!records.hasNext()) {
      return false;
    }
    RawRecord record = records.next();
    key.reset(record.key, record.key.length);
    value.reset(record.value, record.value.length);
    return true;
  }

  @Override
  public DataInputBuffer getKey() {
    return key;
  }

  @Override
  public DataInputBuffer getValue() {
    return value;
  }

  @Override
  public @Nullable Progress getProgress() {
    return null;
  }

  @Override
  public void close() throws IOException {}
}
