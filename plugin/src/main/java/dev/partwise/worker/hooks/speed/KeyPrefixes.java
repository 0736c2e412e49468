package dev.partwise.worker.hooks.speed;

import dev.partwise.weave.Redirect;
import dev.partwise.worker.classloading.PrivateMembers;
import java.io.DataOutput;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.Map;
import org.apache.hadoop.io.IntWritable;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.io.WritableUtils;
import org.apache.hadoop.mapred.MapTask;
import org.apache.hadoop.util.IndexedSortable;
import org.apache.hadoop.util.IndexedSorter;
import org.apache.hadoop.util.Progressable;
import org.apache.hadoop.util.QuickSort;

/**
 * Lets Hadoop's sorter work on a compact copy of the start of each key. A comparison of the records
 * themselves reads four far-apart places of a large buffer, and is most of a map task's time.
 *
 * <p>The sorter is the same, and every comparison has the same sign, so it makes the same swaps.
 * Records with equal keys therefore end in the same order too.
 */
public final class KeyPrefixes implements IndexedSortable {

  /** A prefix is two bytes of partition, these bytes of key, and a byte for the key's length. */
  private static final int KEY_BYTES = 13;

  private static final int LONGER = KEY_BYTES + 1;
  private static final int MOST_PARTITIONS = 1 << 16;
  private static final int BYTES_FOR_A_RECORD = 20;

  private static final Map<Class<?>, Class<?>> COMPARATORS =
      Map.of(
          Text.class, Text.Comparator.class,
          IntWritable.class, IntWritable.Comparator.class,
          LongWritable.class, LongWritable.Comparator.class);

  private final IndexedSortable records;
  private final int first;
  private final long[] prefixes;

  /** Where each record is among {@link #records}, which stay in place until the sort is over. */
  private final int[] places;

  private KeyPrefixes(IndexedSortable records, int first, int count) {
    this.records = records;
    this.first = first;
    this.prefixes = new long[2 * count];
    this.places = new int[count];
  }

  @Redirect(in = "mapred.MapTask$MapOutputBuffer", optional = true)
  public static void sort(
      IndexedSorter sorter, IndexedSortable buffer, int first, int end, Progressable progress) {
    Class<?> keyClass = serializedAs((Class<?>) field(buffer, "keyClass"));
    Runtime runtime = Runtime.getRuntime();
    long free = runtime.maxMemory() - runtime.totalMemory() + runtime.freeMemory();
    if (end - first < 2
        || sorter.getClass() != QuickSort.class
        || buffer.getClass() != MapTask.MapOutputBuffer.class
        || field(buffer, "comparator").getClass() != COMPARATORS.get(keyClass)
        || (int) field(buffer, "partitions") > MOST_PARTITIONS
        || 4L * BYTES_FOR_A_RECORD * (end - first) > free) {
      sorter.sort(buffer, first, end, progress);
      return;
    }
    KeyPrefixes copy = new KeyPrefixes(buffer, first, end - first);
    copy.read(new SpillBuffer(buffer), keyClass == Text.class);
    sorter.sort(copy, first, end, progress);
    copy.moveRecords();
  }

  @Override
  public int compare(int left, int right) {
    int i = left - first;
    int j = right - first;
    if (prefixes[2 * i] != prefixes[2 * j]) {
      return Long.compareUnsigned(prefixes[2 * i], prefixes[2 * j]);
    }
    long rest = prefixes[2 * i + 1];
    if (rest != prefixes[2 * j + 1]) {
      return Long.compareUnsigned(rest, prefixes[2 * j + 1]);
    }
    return (byte) rest == LONGER ? records.compare(first + places[i], first + places[j]) : 0;
  }

  @Override
  public void swap(int left, int right) {
    int i = left - first;
    int j = right - first;
    long start = prefixes[2 * i];
    long rest = prefixes[2 * i + 1];
    int place = places[i];
    prefixes[2 * i] = prefixes[2 * j];
    prefixes[2 * i + 1] = prefixes[2 * j + 1];
    places[i] = places[j];
    prefixes[2 * j] = start;
    prefixes[2 * j + 1] = rest;
    places[j] = place;
  }

  /** A key that only adds methods to a {@code Text} has the bytes of one. */
  private static Class<?> serializedAs(Class<?> keyClass) {
    try {
      return keyClass.getMethod("write", DataOutput.class).getDeclaringClass();
    } catch (NoSuchMethodException | LinkageError e) {
      return keyClass;
    }
  }

  private void read(SpillBuffer buffer, boolean isText) {
    int common = isText ? commonBytes(buffer) : 0;
    ByteBuffer prefix = ByteBuffer.allocate(2 * Long.BYTES);
    for (int i = 0; i < places.length; i++) {
      int start = isText ? textStart(buffer, first + i) + common : buffer.keyStart(first + i);
      int length = buffer.keyEnd(first + i) - start;
      prefix.putLong(0, (long) buffer.partition(first + i) << 48);
      prefix.putLong(Long.BYTES, Math.min(length, LONGER));
      System.arraycopy(buffer.bytes(), start, prefix.array(), 2, Math.min(length, KEY_BYTES));
      // With its sign bit turned, a number sorts as its bytes do.
      prefixes[2 * i] = prefix.getLong(0) ^ (isText ? 0 : 1L << 47);
      prefixes[2 * i + 1] = prefix.getLong(Long.BYTES);
      places[i] = i;
    }
  }

  /** Counts the bytes that all keys start with, such as {@code https://}, and so decide nothing. */
  private int commonBytes(SpillBuffer buffer) {
    byte[] bytes = buffer.bytes();
    int model = textStart(buffer, first);
    int common = buffer.keyEnd(first) - model;
    for (int record = first + 1; record < first + places.length && common > 0; record++) {
      int differs =
          Arrays.mismatch(
              bytes,
              model,
              model + common,
              bytes,
              textStart(buffer, record),
              buffer.keyEnd(record));
      common = differs < 0 ? common : differs;
    }
    return common;
  }

  private static int textStart(SpillBuffer buffer, int record) {
    int start = buffer.keyStart(record);
    return start + WritableUtils.decodeVIntSize(buffer.bytes()[start]);
  }

  /** Goes round each cycle of the permutation. */
  private void moveRecords() {
    for (int start = 0; start < places.length; start++) {
      int at = start;
      while (places[at] != start) {
        int from = places[at];
        records.swap(first + at, first + from);
        places[at] = at;
        at = from;
      }
      places[at] = at;
    }
  }

  private static Object field(IndexedSortable buffer, String name) {
    return PrivateMembers.get(MapTask.MapOutputBuffer.class, name, buffer);
  }
}
