package dev.partwise.check;

import static java.util.Objects.requireNonNull;

import dev.partwise.protocol.Finding;

/** What becomes of a run whose output nothing checks. */
public enum IfUnchecked {
  FAIL,
  NOTE;

  void report(Finding unchecked, CheckedRun run) {
    if (this == FAIL) {
      run.add(unchecked);
    } else {
      run.note(unchecked.what());
      run.note(requireNonNull(unchecked.advice()));
    }
  }
}
