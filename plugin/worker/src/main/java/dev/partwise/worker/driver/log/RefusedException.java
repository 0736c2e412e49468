package dev.partwise.worker.driver.log;

import java.io.IOException;

/**
 * Thrown when the worker cannot do its work for a reason other than a bug in the driver. The
 * message is shown to the user.
 */
public final class RefusedException extends IOException {
  private static final long serialVersionUID = 1L;

  public RefusedException(String message) {
    super(message);
  }

  /** Appends the root cause to the message, and writes the full stack trace to the job's log. */
  public RefusedException(String message, Throwable cause) {
    super(message + ": " + Stacks.describe(cause).root(), cause);
    JobLog.stackTrace(message, cause);
  }
}
