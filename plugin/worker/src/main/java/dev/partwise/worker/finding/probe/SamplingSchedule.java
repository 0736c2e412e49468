package dev.partwise.worker.finding.probe;

/**
 * Decides which records of a task to sample. It takes all of the first 100 records, and then
 * records at growing intervals, so that three million records yield about 260 samples.
 */
public final class SamplingSchedule {
  private static final int ALL_UP_TO = 100;
  private static final int THINNING = 16;

  private long seen;
  private long next;

  /**
   * Counts a record and returns whether to sample it. It is not synchronized, because a race
   * between threads only changes which records are sampled.
   */
  public boolean takes() {
    if (seen++ < next) {
      return false;
    }
    next = seen < ALL_UP_TO ? seen : seen + seen / THINNING;
    return true;
  }
}
