package dev.partwise.check.failure;

import dev.partwise.protocol.Detail;
import dev.partwise.protocol.Finding;
import dev.partwise.protocol.Observation;
import dev.partwise.protocol.Outcome;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/**
 * Reports records that were lost while being written, in a job that Hadoop counts as successful.
 */
final class LostRecords {
  private LostRecords() {}

  static List<Finding> find(ExaminedRun run) {
    Outcome outcome = run.outcome();
    List<Observation.UnsentBatch> unsent = outcome.observations(Observation.UnsentBatch.class);
    if (!unsent.isEmpty() && outcome.ranThrough()) {
      return unsent.stream().map(LostRecords::unsentBatch).toList();
    }
    return Stream.concat(
            outcome.observations(Observation.FailedWrite.class).stream()
                .filter(write -> !run.accountsFor(write.thrown()))
                .map(write -> lostWrite(write, outcome)),
            outcome.observations(Observation.FailedStatement.class).stream()
                .max(Comparator.comparing(Observation.FailedStatement::sql))
                .map(statement -> lostRow(statement, outcome))
                .stream())
        .limit(1)
        .toList();
  }

  private static Finding unsentBatch(Observation.UnsentBatch batch) {
    return Finding.failure(
        JobFailed.ID,
        "The job's RecordWriter added rows to a JDBC batch that was never executed, so those records are missing from the database.",
        List.of(new Detail.Text(batch.sql())),
        "Call executeBatch when the writer is closed.");
  }

  private static Finding lostWrite(Observation.FailedWrite write, Outcome outcome) {
    return Finding.failure(
        JobFailed.ID,
        "A write to " + write.path() + " failed, so the file is not complete.",
        new CrashFacts(write.thrown(), outcome).details(),
        "Fix the cause, such as a full disk, and do not swallow exceptions from write and close.");
  }

  private static Finding lostRow(Observation.FailedStatement statement, Outcome outcome) {
    List<Detail> details = new CrashFacts(statement.thrown(), outcome).details();
    if (!statement.sql().isEmpty()) {
      details.add(0, new Detail.Text(statement.sql()));
    }
    return Finding.failure(
        JobFailed.ID,
        "An SQL statement failed in the job's RecordWriter, which carried on. Those records are missing from the database.",
        details,
        "Correct the statement, or the values that are bound to it.");
  }
}
