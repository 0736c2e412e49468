package dev.partwise.worker.finding.probe;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** The input keys and output keys of one run of a combiner, up to a size limit. */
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

  /**
   * Whether every key of this combiner run has been stored so far. Once a size limit is reached,
   * keys are dropped, and it is no longer possible to tell whether an output key was among the
   * input keys.
   */
  public boolean isComplete() {
    return given.size() < MOST_KEYS && written.size() < MOST_KEYS && bytes < MOST_BYTES;
  }

  /** Records the combiner's next input key, whose serialized bytes are {@code data[start..end)}. */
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

  /**
   * Returns the input keys that the combiner had received when it wrote the output key at this
   * index.
   */
  List<ByteBuffer> givenBefore(int index) {
    return givenInOrder.subList(0, givenByThen.get(index));
  }

  List<ByteBuffer> writtenKeys() {
    return written;
  }
}
