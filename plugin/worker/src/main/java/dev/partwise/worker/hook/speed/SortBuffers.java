package dev.partwise.worker.hook.speed;

import dev.partwise.protocol.hook.Around;
import dev.partwise.protocol.hook.Hooks;
import dev.partwise.protocol.hook.Layer;
import dev.partwise.protocol.hook.Redirect;
import java.lang.invoke.MethodHandle;
import java.lang.ref.SoftReference;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Optional;

/**
 * Hands the sort buffer, 100 MB by default, from one map task to the next. Zeroing a new one takes
 * longer than a small task does, and Hadoop never reads a byte of it that it has not written.
 */
@Hooks(Layer.SPEED)
public final class SortBuffers {

  private static final int WORTH_KEEPING_BYTES = 1 << 20;

  private static final ThreadLocal<byte[]> IN_USE = new ThreadLocal<>();

  // Soft, since reducers count on having the heap to themselves.
  private static final Deque<SoftReference<byte[]>> FREE = new ArrayDeque<>();

  private SortBuffers() {}

  @Redirect(in = "mapred.MapTask$MapOutputBuffer", method = Redirect.NEW_BYTES, optional = true)
  public static byte[] allocate(int size) {
    if (size < WORTH_KEEPING_BYTES) {
      return new byte[size];
    }
    byte[] buffer = takeFree().filter(free -> free.length == size).orElseGet(() -> new byte[size]);
    IN_USE.set(buffer);
    return buffer;
  }

  /** Takes the buffer back once all is spilled. A task that has failed may still be spilling. */
  @Around(in = "mapred.MapTask$MapOutputBuffer", optional = true)
  public static void flush(MethodHandle stock, Object collector) throws Throwable {
    stock.invoke(collector);
    byte[] buffer = IN_USE.get();
    IN_USE.remove();
    if (buffer != null) {
      keep(buffer);
    }
  }

  private static synchronized void keep(byte[] buffer) {
    FREE.push(new SoftReference<>(buffer));
  }

  private static synchronized Optional<byte[]> takeFree() {
    return Optional.ofNullable(FREE.poll()).map(SoftReference::get);
  }
}
