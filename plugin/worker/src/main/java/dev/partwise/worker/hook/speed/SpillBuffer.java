package dev.partwise.worker.hook.speed;

import static java.util.Objects.requireNonNull;

import dev.partwise.worker.driver.classloading.PrivateMembers;
import java.lang.reflect.Field;
import java.nio.IntBuffer;
import java.util.Arrays;
import org.apache.hadoop.io.WritableUtils;
import org.apache.hadoop.mapred.MapTask;

/**
 * A view of the records in a map task's sort buffer. Records are addressed by the index that
 * Hadoop's sorter uses.
 */
final class SpillBuffer {
  /** The number of metadata integers that Hadoop stores for each record. */
  private static final int NUMBERS = 4;

  private static final int VALUE_START = 0;
  private static final int KEY_START = 1;
  private static final int PARTITION = 2;

  private static final Field BYTES =
      PrivateMembers.field(MapTask.MapOutputBuffer.class, "kvbuffer");
  private static final Field METADATA =
      PrivateMembers.field(MapTask.MapOutputBuffer.class, "kvmeta");

  private final byte[] bytes;
  private final IntBuffer numbers;
  private final int slots;
  private final boolean holdsText;

  /**
   * Creates a view of Hadoop's {@code MapOutputBuffer}.
   *
   * @param holdsText whether the keys are {@code Text}. If so, the view skips the length bytes at
   *     the start of each key.
   */
  SpillBuffer(Object buffer, boolean holdsText) {
    this.holdsText = holdsText;
    this.bytes = (byte[]) requireNonNull(PrivateMembers.get(BYTES, buffer));
    this.numbers = (IntBuffer) requireNonNull(PrivateMembers.get(METADATA, buffer));
    this.slots = numbers.capacity() / NUMBERS;
  }

  byte[] bytes() {
    return bytes;
  }

  boolean holdsText() {
    return holdsText;
  }

  int partition(int record) {
    return number(record, PARTITION);
  }

  int keyStart(int record) {
    int start = number(record, KEY_START);
    return holdsText ? start + WritableUtils.decodeVIntSize(bytes[start]) : start;
  }

  int keyEnd(int record) {
    return number(record, VALUE_START);
  }

  int longestKey(int first, int end) {
    int longest = 0;
    for (int record = first; record < end; record++) {
      longest = Math.max(longest, keyEnd(record) - keyStart(record));
    }
    return longest;
  }

  /**
   * Returns the length of the prefix, such as {@code https://}, that all keys in the range share.
   */
  int commonKeyBytes(int first, int end) {
    int model = keyStart(first);
    int common = keyEnd(first) - model;
    for (int record = first + 1; record < end && common > 0; record++) {
      int differs =
          Arrays.mismatch(bytes, model, model + common, bytes, keyStart(record), keyEnd(record));
      common = differs < 0 ? common : differs;
    }
    return common;
  }

  private int number(int record, int which) {
    return numbers.get(record % slots * NUMBERS + which);
  }
}
