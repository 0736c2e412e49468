package dev.partwise.junit.task;

import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import org.apache.hadoop.io.DataInputBuffer;
import org.apache.hadoop.io.RawComparator;
import org.apache.hadoop.mapred.RawKeyValueIterator;
import org.apache.hadoop.util.Progress;

/**
 * A reducer's input, sorted as the shuffle would deliver it. Records with equal keys stay in the
 * order in which the test added them.
 */
final class SortedRecords implements RawKeyValueIterator {
  private final Iterator<SerializedRecord> rest;
  private final DataInputBuffer key = new DataInputBuffer();
  private final DataInputBuffer value = new DataInputBuffer();

  SortedRecords(List<SerializedRecord> records, RawComparator<?> order) {
    Comparator<byte[]> ofKeys =
        (first, second) -> order.compare(first, 0, first.length, second, 0, second.length);
    this.rest =
        records.stream()
            .sorted(Comparator.comparing(record -> record.key().bytes(), ofKeys))
            .toList()
            .iterator();
  }

  @Override
  public boolean next() {
    if (!rest.hasNext()) {
      return false;
    }
    SerializedRecord record = rest.next();
    key.reset(record.key().bytes(), record.key().bytes().length);
    value.reset(record.value().bytes(), record.value().bytes().length);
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
  public Progress getProgress() {
    return new Progress();
  }

  @Override
  public void close() {}
}
