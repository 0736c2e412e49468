package dev.partwise.worker.hook;

import java.io.IOException;

/**
 * Thrown by the {@code retries} condition to kill a task attempt; it does not fail the job. User
 * code cannot catch it, because none is on the stack at that point.
 */
public final class KilledAttempt extends IOException {
  private static final long serialVersionUID = 1L;
}
