package dev.partwise.template.input;

import java.io.IOException;

/** Says what is wrong with an input line. The record reader adds the line's location. */
final class BadRowException extends IOException {
  private static final long serialVersionUID = 1L;

  BadRowException(String cause) {
    super(cause);
  }

  /** Skips the stack trace for speed, because a large input may have millions of bad lines. */
  @Override
  public Throwable fillInStackTrace() {
    return this;
  }

  IOException at(Object place, String line) {
    return new IOException(
        place
            + ": "
            + getMessage()
            + ". The line is "
            + Lines.quote(line)
            + ". Fix the line, or set the property input.rejects to keep, which puts such lines in _rejected/.");
  }
}
