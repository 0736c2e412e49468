package dev.partwise.worker.finding.probe;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** The keys that one run of a combiner was given and wrote, up to a limit. */
public final class CombinerRun {
  private static final int MOST_KEYS = 300;
  private static final int MOST_BYTES = 1 << 16;

  private final Set<ByteBuffer> given = new HashSet<>();
  private final List<ByteBuffer> givenInOrder = new ArrayList<>();
  private final List<ByteBuffer> written = new ArrayList<>();
  private final List<Integer> givenByThen = new ArrayList<>();
  private ByteBuffer last = ByteBuffer.allocate(0);
  private int bytes;
  private boolean wroteNewKey;

  /** Whether it has every key so far. After that, nobody can say which keys are new. */
  public boolean isComplete() {
    return given.size() < MOST_KEYS && written.size() < MOST_KEYS && bytes < MOST_BYTES;
  }

  /** Takes a view of the next key's bytes. */
  public void given(byte[] data, int start, int end) {
    if (isComplete()
        && (given.isEmpty() || !Arrays.equals(last.array(), 0, last.limit(), data, start, end))) {
      last = ByteBuffer.wrap(Arrays.copyOfRange(data, start, end));
      if (given.add(last)) {
        givenInOrder.add(last);
      }
      bytes += end - start;
    }
  }

  public void wrote(byte[] key) {
    written.add(ByteBuffer.wrap(key));
    givenByThen.add(given.size());
    wroteNewKey |= !given.contains(ByteBuffer.wrap(key));
    bytes += key.length;
  }

  boolean wroteNewKey() {
    return wroteNewKey;
  }

  List<ByteBuffer> givenKeys() {
    return givenInOrder;
  }

  /** Returns the keys that it had been given when it wrote the one at this index. */
  List<ByteBuffer> givenBefore(int index) {
    return givenInOrder.subList(0, givenByThen.get(index));
  }

  List<ByteBuffer> writtenKeys() {
    return written;
  }
}
