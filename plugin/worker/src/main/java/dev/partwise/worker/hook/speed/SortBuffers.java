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
 * Reuses the sort buffer, 100 MB by default, from one map task to the next. Zeroing a new buffer
 * takes longer than a small task does. Reuse is safe because Hadoop only reads bytes that it has
 * written.
 */
@Hooks(Layer.SPEED)
public final class SortBuffers {

  private static final int WORTH_KEEPING_BYTES = 1 << 20;

  private static final ThreadLocal<byte[]> IN_USE = new ThreadLocal<>();

  // Soft references, so that the buffers are freed when a reducer needs the heap.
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

  /**
   * Makes a map task's sort buffer available for reuse after a successful flush. A failed task's
   * buffer is not reused, because its spill thread may still be reading it.
   */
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
