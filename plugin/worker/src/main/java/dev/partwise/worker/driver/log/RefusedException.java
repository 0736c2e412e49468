package dev.partwise.worker.driver.log;

import java.io.IOException;

/** The worker cannot do its work, through no fault of the driver; the message is for the user. */
public final class RefusedException extends IOException {
  private static final long serialVersionUID = 1L;

  public RefusedException(String message) {
    super(message);
  }

  /** Ends the message with the root of {@code cause}, and logs all of that. */
  public RefusedException(String message, Throwable cause) {
    super(message + ": " + Stacks.describe(cause).root(), cause);
    JobLog.stackTrace(message, cause);
  }
}
