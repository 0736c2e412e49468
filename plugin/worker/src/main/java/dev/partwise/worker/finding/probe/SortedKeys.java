package dev.partwise.worker.finding.probe;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Some of the keys that one reducer got, in their order. */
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

  /** Takes a view of the next key's bytes. */
  public void see(byte[] data, int start, int end) {
    hasGap |= unbroken == UNBROKEN || end - start > LONGEST_KEY;
    if (hasGap && (!sampler.takes() || end - start > LONGEST_KEY)) {
      return;
    }
    ByteBuffer key = ByteBuffer.wrap(data, start, end - start);
    // Two in a row show that a key repeats. More would only fill the sample.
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

  /** Returns the first keys, between which none is missing. */
  List<ByteBuffer> unbroken() {
    return keys.subList(0, unbroken);
  }
}
