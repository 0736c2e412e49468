package dev.partwise.goal.watch;

import java.io.IOException;

/** Ends a round whose verdicts would be out of date. */
final class Superseded extends IOException {
  private static final long serialVersionUID = 1L;
}
