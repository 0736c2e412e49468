package dev.partwise.worker.condition;

import java.io.IOException;
import java.util.Arrays;
import org.apache.hadoop.io.DataInputBuffer;
import org.apache.hadoop.io.RawComparator;
import org.apache.hadoop.mapred.RawKeyValueIterator;
import org.jspecify.annotations.Nullable;

/** A serialized key and value, copied out of Hadoop's buffers. */
final class RawRecord {
  final byte[] key;
  final byte[] value;

  RawRecord(byte[] key, byte[] value) {
    this.key = key;
    this.value = value;
  }

  /** Returns the next record, or null at the end. */
  static @Nullable RawRecord next(RawKeyValueIterator records) throws IOException {
    return records.next() ? new RawRecord(copy(records.getKey()), copy(records.getValue())) : null;
  }

  int compareKeys(RawRecord other, RawComparator<?> order) {
    return order.compare(key, 0, key.length, other.key, 0, other.key.length);
  }

  boolean sameBytes(RawRecord other) {
    return Arrays.equals(value, other.value) && Arrays.equals(key, other.key);
  }

  private static byte[] copy(DataInputBuffer buffer) {
    return Arrays.copyOfRange(buffer.getData(), buffer.getPosition(), buffer.getLength());
  }
}
