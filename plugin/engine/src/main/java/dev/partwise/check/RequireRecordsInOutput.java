package dev.partwise.check;

import dev.partwise.job.Expect;
import dev.partwise.protocol.Finding;
import java.io.IOException;
import java.util.Optional;

/**
 * Reports a job whose output folder is empty because the job wrote its records somewhere else.
 * Without this check, an empty {@code expected/} would match whatever the job did.
 */
public final class RequireRecordsInOutput implements CheckStep {
  private final IfUnchecked response;
  private final boolean leavesItToExpected;

  private RequireRecordsInOutput(IfUnchecked response, boolean leavesItToExpected) {
    this.response = response;
    this.leavesItToExpected = leavesItToExpected;
  }

  /**
   * Returns this check for a goal that later compares the output with {@code expected/}. If {@code
   * expected/} has records, the check reports nothing, because the comparison will reject the empty
   * output anyway.
   */
  public static CheckStep beforeComparing(IfUnchecked response) {
    return new RequireRecordsInOutput(response, true);
  }

  public static CheckStep beforeRecording() {
    return new RequireRecordsInOutput(IfUnchecked.FAIL, false);
  }

  @Override
  public boolean settles(CheckedRun run) throws IOException {
    Expect expect = run.plan().expect();
    if (run.fails()
        || !run.plan().onSample()
        || !run.isEmpty()
        || !expect.counters().isEmpty()
        || expect.printed() != null) {
      return false;
    }
    Optional<Finding> elsewhere = Unchecked.recordsElsewhere(run.outcome());
    if (elsewhere.isEmpty() || (leavesItToExpected && run.expectedFolder().holdsRecords())) {
      return false;
    }
    response.report(elsewhere.get(), run);
    return true;
  }
}
