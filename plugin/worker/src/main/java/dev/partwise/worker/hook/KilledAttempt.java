package dev.partwise.worker.hook;

import java.io.IOException;

/**
 * How a rehearsal ends an attempt, which is no failure of its job. No user code is on the stack to
 * catch it.
 */
public final class KilledAttempt extends IOException {
  private static final long serialVersionUID = 1L;
}
