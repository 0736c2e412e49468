package dev.partwise.worker.finding.probe;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** A sample of the keys that one reducer received, in the order in which it received them. */
public final class SortedKeys {
  private static final int UNBROKEN = 100;
  private static final int LONGEST_KEY = 4_096;

  private final int reducer;
  private final List<ByteBuffer> keys = new ArrayList<>();
  private final SamplingSchedule sampler = new SamplingSchedule();
  private int unbroken;
  private boolean hasGap;

  public SortedKeys(int reducer) {
    this.reducer = reducer;
  }

  /**
   * Called with each key that the reducer receives, and adds some of the keys to the sample. The
   * key's serialized bytes are {@code data[start..end)}.
   */
  public void see(byte[] data, int start, int end) {
    hasGap |= unbroken == UNBROKEN || end - start > LONGEST_KEY;
    if (hasGap && (!sampler.takes() || end - start > LONGEST_KEY)) {
      return;
    }
    ByteBuffer key = ByteBuffer.wrap(data, start, end - start);
    // Keep at most two equal keys in a row. Two show that the key repeats, and more would only fill
    // the sample.
    int size = keys.size();
    if (size < 2 || !key.equals(keys.get(size - 1)) || !key.equals(keys.get(size - 2))) {
      keys.add(ByteBuffer.wrap(Arrays.copyOfRange(data, start, end)));
      unbroken += hasGap ? 0 : 1;
    }
  }

  int reducer() {
    return reducer;
  }

  List<ByteBuffer> all() {
    return keys;
  }

  /**
   * Returns the start of the sample, before any key was skipped. These keys reached the reducer
   * directly after one another.
   */
  List<ByteBuffer> unbroken() {
    return keys.subList(0, unbroken);
  }
}
