package dev.partwise.worker.profile;

import dev.partwise.worker.output.DisplayText;
import org.jspecify.annotations.Nullable;

/**
 * Finds the most memory that one task keeps alive, beyond what was in use when it began.
 *
 * <p>Each measurement takes a full garbage collection, so it measures only where a peak is likely:
 * when the surviving objects have grown, after the last value of a large key, and at the end of the
 * input.
 */
final class TaskMemory {
  static final long MEGABYTE = 1 << 20;

  /** Growth below this is not worth a measurement. */
  private static final long STEP = 8 * MEGABYTE;

  private static final long LARGE_KEY = 10_000;
  private static final long NANOS_BETWEEN_LOOKS = 1_000_000;

  private final LiveHeap heap;
  private final long baseline;
  private final long earlierPeak;
  private long nextLook = System.nanoTime();
  private long largestKey = LARGE_KEY;
  private long peak;
  private long peakOfEarlierKeys;
  private @Nullable String peakKey;
  private boolean peakedInThisKey;

  /**
   * Measures the memory that is in use before the task's own code runs.
   *
   * @param earlierPeak the peak of the job's earlier tasks of this kind; negative if this is the
   *     first
   */
  TaskMemory(LiveHeap heap, long earlierPeak) {
    this.heap = heap;
    this.earlierPeak = earlierPeak;
    // The earlier tasks may have left data in static fields, which a task with a JVM of its own
    // would not find.
    boolean isStale =
        earlierPeak < 0 || heap.hasTimeLeft() || heap.survivors() > heap.latest() + STEP;
    this.baseline = isStale ? heap.measure() : heap.latest();
  }

  /** Starts a second series of measurements in the same task. */
  TaskMemory(TaskMemory first) {
    this.heap = first.heap;
    this.earlierPeak = first.earlierPeak;
    this.baseline = first.baseline;
  }

  /**
   * Like {@link #valuesEnded}, for a combiner. A large key recurs in every map task, so its size
   * causes a measurement only if the job has not measured one as large.
   */
  void combinerValuesEnded(@Nullable Object key, long values, JobMeter job) {
    if ((values >= LARGE_KEY && job.isLargestCombinerKey(values)) || peakedInThisKey) {
      measure(key);
    }
  }

  /**
   * Stops blaming a key for the peak if that memory is still in use after the combiner has ended.
   */
  void forgetKeyUnlessReleased() {
    if (peakKey() != null && heap.measure() - baseline > peak * 4 / 5) {
      peakKey = null;
    }
  }

  /**
   * Measures if the surviving objects suggest a new peak. It is cheap enough to call every few
   * records.
   *
   * @param key the reducer's current key; null in a mapper
   */
  void look(@Nullable Object key) {
    long now = System.nanoTime();
    if (now - nextLook > 0) {
      nextLook = now + NANOS_BETWEEN_LOOKS;
      long known = Math.max(peak, earlierPeak);
      if (heap.survivors() - baseline > known + Math.max(STEP, known / 4) && heap.hasRested()) {
        measure(key);
      }
    }
  }

  void keyBegan() {
    peakedInThisKey = false;
    peakOfEarlierKeys = peak;
  }

  /**
   * Is called after a key's last value, when a reducer that collects its values holds all of them.
   */
  void valuesEnded(@Nullable Object key, long values) {
    if (values >= largestKey) {
      largestKey = values + values / 10;
      measure(key);
    } else if (peakedInThisKey) {
      measure(key);
    }
  }

  /** Is called after the last record or key, before {@code cleanup} can release anything. */
  void inputEnded() {
    if (earlierPeak < 0 || (peakKey != null && peak > earlierPeak) || heap.hasTimeLeft()) {
      long atTheEnd = heap.measure() - baseline;
      boolean lastKeyNeededIt = peakedInThisKey && peakOfEarlierKeys < peak / 2;
      // Memory that is still in use after the key is a table or a cache, and not the key's values.
      if (atTheEnd > peak * 4 / 5 && !lastKeyNeededIt) {
        peakKey = null;
      }
      peak = Math.max(peak, atTheEnd);
    }
  }

  /** Returns the peak in bytes. */
  long peak() {
    return peak;
  }

  /** Returns the key that needed the peak, or null if no single key did. */
  @Nullable String peakKey() {
    return peak < STEP ? null : peakKey;
  }

  private void measure(@Nullable Object key) {
    long kept = heap.measure() - baseline;
    if (kept > peak) {
      peak = kept;
      peakKey = key == null ? null : DisplayText.show(key);
      peakedInThisKey = true;
    }
  }
}
