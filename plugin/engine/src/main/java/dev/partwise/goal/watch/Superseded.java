package dev.partwise.goal.watch;

import java.io.IOException;

/**
 * Thrown to abort the running jobs when their results would already be out of date, for example
 * after another save.
 */
final class Superseded extends IOException {
  private static final long serialVersionUID = 1L;
}
