package dev.partwise.worker.hook;

import java.io.IOException;

/**
 * Thrown to kill a task attempt when task retries are simulated; it does not fail the job. The
 * user's code cannot catch it, because none of that code is on the stack when it is thrown.
 */
public final class KilledAttempt extends IOException {
  private static final long serialVersionUID = 1L;
}
