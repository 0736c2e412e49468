package dev.partwise.worker.profile;

import java.lang.management.ManagementFactory;
import java.lang.management.MemoryPoolMXBean;
import java.lang.ref.WeakReference;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;

/**
 * Measures how much of the JVM's heap is in use, not counting Hadoop's sort buffers. The worker
 * hands a sort buffer from one map task to the next, so its size is added to each task separately.
 */
final class LiveHeap {
  /** Optional measurements may take this long, and then a twentieth of the run's time. */
  private static final long FREE_NANOS = 300_000_000;

  private static final int RUN_TIME_DIVISOR = 20;

  /** Hadoop itself loads less than this to start a job. */
  private static final long HADOOPS_OWN_DATA = 32 * TaskMemory.MEGABYTE;

  /** Sort buffers outlive a run, so this list belongs to the JVM. */
  private static final List<WeakReference<byte[]>> SORT_BUFFERS = new CopyOnWriteArrayList<>();

  private final List<MemoryPoolMXBean> edens =
      ManagementFactory.getMemoryPoolMXBeans().stream()
          .filter(pool -> pool.getName().contains("Eden"))
          .toList();
  private final long start = System.nanoTime();
  private long spent;
  private long restsUntil = start;
  private long latest;
  private int tasks;
  private boolean unreliable;

  private final long atStart;

  /** Measures the heap before the driver starts. */
  LiveHeap() {
    atStart = measure();
  }

  /**
   * Returns the bytes that the driver and the earlier tasks have left in use, or 0 if that is no
   * more than Hadoop itself loads.
   */
  long loadedSinceStart() {
    long loaded = survivors() - atStart > HADOOPS_OWN_DATA ? measure() - atStart : 0;
    return loaded > HADOOPS_OWN_DATA ? loaded : 0;
  }

  static void addSortBuffer(byte[] buffer) {
    SORT_BUFFERS.removeIf(known -> known.refersTo(null) || known.refersTo(buffer));
    SORT_BUFFERS.add(new WeakReference<>(buffer));
  }

  synchronized void taskBegan() {
    unreliable |= ++tasks > 1;
  }

  synchronized void taskEnded() {
    tasks--;
  }

  /**
   * Whether the measurements mean nothing, because tasks ran at the same time or the JVM ignores
   * {@code System.gc()}.
   */
  synchronized boolean isUnreliable() {
    return unreliable;
  }

  /** Runs a full garbage collection, and returns the bytes that are still in use. */
  synchronized long measure() {
    if (!unreliable) {
      long before = System.nanoTime();
      WeakReference<Object> garbage = new WeakReference<>(new Object());
      System.gc();
      latest = used();
      unreliable = !garbage.refersTo(null);
      long cost = System.nanoTime() - before;
      spent += cost;
      restsUntil = before + 4 * cost;
    }
    return latest;
  }

  /** Returns the result of the latest {@link #measure}. */
  synchronized long latest() {
    return latest;
  }

  /**
   * Returns the bytes that have survived a garbage collection. This is cheap, but includes objects
   * that have died since.
   */
  long survivors() {
    long bytes = used();
    for (MemoryPoolMXBean eden : edens) {
      bytes -= eden.getUsage().getUsed();
    }
    return bytes;
  }

  /**
   * Whether the job has run at least three times as long since the latest measurement as that
   * measurement took.
   */
  synchronized boolean hasRested() {
    return System.nanoTime() - restsUntil >= 0;
  }

  /** Whether there is time left for a measurement that is not essential. */
  synchronized boolean hasTimeLeft() {
    return spent < FREE_NANOS + (System.nanoTime() - start) / RUN_TIME_DIVISOR;
  }

  /** Returns the nanoseconds that all measurements have taken. */
  synchronized long spent() {
    return spent;
  }

  private static long used() {
    long bytes = Runtime.getRuntime().totalMemory() - Runtime.getRuntime().freeMemory();
    for (WeakReference<byte[]> reference : SORT_BUFFERS) {
      byte[] buffer = reference.get();
      bytes -= buffer == null ? 0 : buffer.length;
    }
    return bytes;
  }
}
