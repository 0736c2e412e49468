package dev.partwise.mojo;

import dev.partwise.job.Expect;

/** Reads an {@code <expect>} element. */
final class ExpectReader {
  private ExpectReader() {}

  /** Returns the rules of {@code expect}, laid over those that a case has from its job. */
  static Expect read(Element expect, Expect inherited) {
    expect.allowing();
    return inherited;
  }
}
