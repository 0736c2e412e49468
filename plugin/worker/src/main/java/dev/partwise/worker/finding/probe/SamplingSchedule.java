package dev.partwise.worker.finding.probe;

/** Picks the first records of a task and then ever fewer: some 260 of three million. */
public final class SamplingSchedule {
  private static final int ALL_UP_TO = 100;
  private static final int THINNING = 16;

  private long seen;
  private long next;

  /**
   * Counts a record, and returns whether to look at it. Threads that race only shift the choice.
   */
  public boolean takes() {
    if (seen++ < next) {
      return false;
    }
    next = seen < ALL_UP_TO ? seen : seen + seen / THINNING;
    return true;
  }
}
