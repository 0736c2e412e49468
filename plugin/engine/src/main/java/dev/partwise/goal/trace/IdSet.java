package dev.partwise.goal.trace;

import java.io.IOException;
import java.nio.LongBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;

/** A set of ids in a sparse file, so that the heap does not grow with the input. */
final class IdSet {

  private final LongBuffer slots;

  /** Takes how many ids it must have room for. The table is kept at most half full. */
  IdSet(Path file, long ids) throws IOException {
    try (FileChannel channel =
        FileChannel.open(
            file,
            StandardOpenOption.CREATE_NEW,
            StandardOpenOption.READ,
            StandardOpenOption.WRITE)) {
      slots =
          channel.map(FileChannel.MapMode.READ_WRITE, 0, 2 * (ids + 1) * Long.BYTES).asLongBuffer();
    }
  }

  boolean contains(long id) {
    return slots.get(slotOf(id)) != 0;
  }

  /** Returns whether it is new. */
  boolean add(long id) {
    int slot = slotOf(id);
    boolean isNew = slots.get(slot) == 0;
    slots.put(slot, id);
    return isNew;
  }

  private int slotOf(long id) {
    int slot = Math.floorMod((id * 0x9E3779B97F4A7C15L) >>> 20, slots.limit());
    while (slots.get(slot) != 0 && slots.get(slot) != id) {
      slot = (slot + 1) % slots.limit();
    }
    return slot;
  }
}
