package dev.partwise.check;

import java.io.IOException;

/**
 * Refuses to record an empty output over records. A job that has stopped writing is far more often
 * broken than meant to.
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
