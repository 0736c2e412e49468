package dev.partwise.worker.hooks.speed;

import dev.partwise.weave.Before;

/**
 * Fetches sorted records into the processor's cache before they are spilled. They lie all over the
 * buffer, and many reads at once take little longer than one.
 */
public final class ReadAhead {
  private static final int RECORDS = 64;

  /** Keeps the compiler from leaving the reads out. */
  @SuppressWarnings("UnusedVariable")
  private static int sum;

  private ReadAhead() {}

  @Before(in = "mapred.MapTask$MapOutputBuffer", optional = true)
  public static void getVBytesForOffset(Object buffer, int at, Object value) {
    if (at % (RECORDS * SpillBuffer.NUMBERS) == 0) {
      fetch(new SpillBuffer(buffer, false), at / SpillBuffer.NUMBERS + 1);
    }
  }

  private static void fetch(SpillBuffer buffer, int first) {
    int read = 0;
    for (int record = first; record < first + RECORDS; record++) {
      int start = buffer.keyStart(record);
      // Past the last record, the numbers are anything.
      read += start >= 0 && start < buffer.bytes().length ? buffer.bytes()[start] : 0;
    }
    sum = read;
  }
}
