package dev.partwise.check;

import java.io.IOException;

/**
 * Refuses to record an empty output if the existing {@code expected/} folder has records. When a
 * job stops writing records, that is far more often a bug than intended.
 */
public record KeepExpectedRecords() implements CheckStep {
  @Override
  public boolean settles(CheckedRun run) throws IOException {
    boolean wouldEmpty =
        !run.fails()
            && run.isEmpty()
            && !run.plan().expect().acceptsEmpty()
            && Checker.hasExpected(run.plan())
            && run.expectedFolder().holdsRecords();
    if (wouldEmpty) {
      run.add(Unchecked.wouldEmptyExpected());
    }
    return wouldEmpty;
  }
}
