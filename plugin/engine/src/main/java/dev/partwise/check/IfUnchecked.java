package dev.partwise.check;

import static java.util.Objects.requireNonNull;

import dev.partwise.protocol.Finding;

/** Whether a run fails, or only gets a note, when nothing checks its output. */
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
