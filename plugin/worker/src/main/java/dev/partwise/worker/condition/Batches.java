package dev.partwise.worker.condition;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.apache.hadoop.io.RawComparator;
import org.apache.hadoop.mapred.RawKeyValueIterator;

/** Reads sorted records in batches that fit in memory, however many values one key has. */
final class Batches {
  private static final int MOST_RECORDS = 10_000;
  private static final int MOST_BYTES = 4 << 20;

  private final RawKeyValueIterator source;
  private final RawComparator<?> keys;
  private boolean ended;

  Batches(RawKeyValueIterator source, RawComparator<?> keys) {
    this.source = source;
    this.keys = keys;
  }

  /**
   * Returns the next batch, split into groups of records with equal keys. Returns an empty list at
   * the end.
   */
  List<List<RawRecord>> next() throws IOException {
    List<List<RawRecord>> groups = new ArrayList<>();
    List<RawRecord> group = new ArrayList<>();
    long bytes = 0;
    for (int count = 0; !ended && count < MOST_RECORDS && bytes < MOST_BYTES; count++) {
      RawRecord record = RawRecord.next(source);
      if (record == null) {
        ended = true;
        break;
      }
      if (group.isEmpty() || group.get(0).compareKeys(record, keys) != 0) {
        group = new ArrayList<>();
        groups.add(group);
      }
      group.add(record);
      bytes += record.key.length + record.value.length;
    }
    return groups;
  }
}
