package dev.partwise.goal.trace;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.LongBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;

/**
 * A set of record ids, stored in a memory-mapped file so that the heap does not grow with the
 * input. The table starts small, because most sets stay small and a small table is faster to
 * search.
 */
final class IdSet {
  private static final int FIRST_SLOTS = 1 << 10;

  private final Path file;
  private LongBuffer slots;
  private int size;

  /**
   * Creates an empty set. The names of its memory-mapped files start with the name of {@code file}.
   */
  IdSet(Path file) throws IOException {
    this.file = file;
    this.slots = map(FIRST_SLOTS);
  }

  boolean contains(long id) {
    return slots.get(slotOf(id)) != 0;
  }

  /** Adds an id, and returns whether the set did not contain it yet. */
  boolean add(long id) {
    int slot = slotOf(id);
    boolean isNew = slots.get(slot) == 0;
    slots.put(slot, id);
    if (isNew && ++size > slots.limit() / 4 * 3) {
      grow();
    }
    return isNew;
  }

  private void grow() {
    LongBuffer full = slots;
    try {
      slots = map(2 * full.limit());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    for (int slot = 0; slot < full.limit(); slot++) {
      slots.put(slotOf(full.get(slot)), full.get(slot));
    }
  }

  private LongBuffer map(int count) throws IOException {
    try (FileChannel channel =
        FileChannel.open(
            Path.of(file + "-" + count),
            StandardOpenOption.CREATE_NEW,
            StandardOpenOption.READ,
            StandardOpenOption.WRITE)) {
      return channel
          .map(FileChannel.MapMode.READ_WRITE, 0, (long) count * Long.BYTES)
          .asLongBuffer();
    }
  }

  private int slotOf(long id) {
    int mask = slots.limit() - 1;
    int slot = (int) ((id * 0x9E3779B97F4A7C15L) >>> Integer.SIZE) & mask;
    while (slots.get(slot) != 0 && slots.get(slot) != id) {
      slot = (slot + 1) & mask;
    }
    return slot;
  }
}
