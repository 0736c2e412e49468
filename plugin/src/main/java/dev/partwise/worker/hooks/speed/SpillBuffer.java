package dev.partwise.worker.hooks.speed;

import static java.util.Objects.requireNonNull;

import dev.partwise.worker.classloading.PrivateMembers;
import java.lang.reflect.Field;
import java.nio.IntBuffer;
import org.apache.hadoop.mapred.MapTask;

/** A view of the records that a map task has collected, each known by its number in the sort. */
final class SpillBuffer {
  /** Hadoop keeps this many numbers for each record. */
  static final int NUMBERS = 4;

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

  /** Takes Hadoop's {@code MapOutputBuffer}. */
  SpillBuffer(Object buffer) {
    this.bytes = (byte[]) requireNonNull(PrivateMembers.get(BYTES, buffer));
    this.numbers = (IntBuffer) requireNonNull(PrivateMembers.get(METADATA, buffer));
    this.slots = numbers.capacity() / NUMBERS;
  }

  byte[] bytes() {
    return bytes;
  }

  int partition(int record) {
    return number(record, PARTITION);
  }

  int keyStart(int record) {
    return number(record, KEY_START);
  }

  int keyEnd(int record) {
    return number(record, VALUE_START);
  }

  private int number(int record, int which) {
    return numbers.get(record % slots * NUMBERS + which);
  }
}
