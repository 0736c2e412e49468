package dev.partwise.template.input;

import java.io.IOException;

/** Says what is wrong with a line. {@link Lines} adds which line it was. */
public final class UnreadableLineException extends IOException {
  private static final long serialVersionUID = 1L;

  public UnreadableLineException(String cause) {
    super(cause);
  }

  /** Takes no stack trace, because a job that keeps its rejects may throw millions of these. */
  @Override
  public Throwable fillInStackTrace() {
    return this;
  }
}
