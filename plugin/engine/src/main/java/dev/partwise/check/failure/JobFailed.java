package dev.partwise.check.failure;

import dev.partwise.protocol.Clue;
import dev.partwise.protocol.Detail;
import dev.partwise.protocol.Finding;
import dev.partwise.protocol.Observation;
import dev.partwise.protocol.Outcome;
import dev.partwise.protocol.SubmittedJob;
import dev.partwise.protocol.Thrown;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A submitted job failed or lost a write, whatever the driver made of that. */
final class JobFailed implements Fault {
  private static final Pattern FULL_HEAP =
      Pattern.compile("OutOfMemoryError: (Java heap|GC overhead|Requested array)");

  @Override
  public String id() {
    return "job-failed";
  }

  @Override
  public List<Finding> find(ExaminedRun run) {
    List<Finding> findings = new ArrayList<>(outOfMemory(run.outcome()));
    for (int job = 0; job < run.outcome().jobs().size(); job++) {
      SubmittedJob.Failure failure = run.outcome().jobs().get(job).failure();
      if (failure != null && !run.accountsFor(failure.thrown())) {
        findings.add(failed(job, failure, run.outcome()));
      }
    }
    if (findings.isEmpty() && run.outcome().ranThrough()) {
      run.outcome()
          .observations(Observation.UnsentBatch.class)
          .forEach(
              batch ->
                  findings.add(
                      Finding.failure(
                          id(),
                          "The job's writer added rows to a batch that was never sent. The database lacks those records.",
                          List.of(new Detail.Text(batch.sql())),
                          "Call executeBatch when the writer is closed.")));
    }
    if (!findings.isEmpty()) {
      return findings;
    }
    return Stream.concat(
            run.outcome().observations(Observation.FailedWrite.class).stream()
                .filter(write -> !run.accountsFor(write.thrown()))
                .map(write -> lostWrite(write, run.outcome())),
            run.outcome().observations(Observation.FailedStatement.class).stream()
                .max(Comparator.comparing(Observation.FailedStatement::sql))
                .map(statement -> lostRow(statement, run.outcome()))
                .stream())
        .limit(1)
        .toList();
  }

  private Finding failed(int index, SubmittedJob.Failure failure, Outcome outcome) {
    CrashFacts crash = new CrashFacts(failure.thrown(), outcome);
    List<Detail> details = crash.details();
    outcome.observations(Clue.WhoseCode.class).stream()
        .filter(clue -> clue.job() == index)
        .forEach(clue -> details.add(new Detail.Text(clue.text())));
    Thrown.Callback callback = failure.thrown().scene().callback();
    // A mapper's records are sorted and combined long after it has written them.
    boolean isEarlierRecord =
        callback != null && callback.method().matches(".*\\.(compare\\w*|reduce)");
    String input =
        outcome.observations(Clue.FailedOn.class).stream()
            .filter(record -> record.task().equals(failure.task()) && !isEarlierRecord)
            .map(
                record ->
                    ", on "
                        + (record.place().isEmpty() ? "" : record.place() + "  ")
                        + record.text())
            .findFirst()
            .orElse(failure.inputFile() == null ? "." : ", reading " + failure.inputFile() + ".");
    String task = failure.task() == null ? "" : " in " + failure.task();
    return Finding.failure(
        id(),
        FindingText.name(outcome.jobs().get(index)) + " failed" + task + input,
        details,
        crash.advice());
  }

  private List<Finding> outOfMemory(Outcome outcome) {
    return outcome.observations(Clue.DiedIn.class).stream()
        .filter(any -> FULL_HEAP.matcher(outcome.errorText()).find())
        .map(
            task ->
                Finding.failure(
                    id(),
                    FindingText.name(task.job())
                        + " failed: "
                        + task.type()
                        + " ran out of memory"
                        + task.place()
                        + ".",
                    Detail.texts(outcome.errorText().lines().toList()),
                    "Keep fewer records in memory, or give the JVM more, as in -DargLine=-Xmx4g. In local mode the driver and its tasks share one JVM, which mapreduce.map.memory.mb does not size."))
        .toList();
  }

  private Finding lostWrite(Observation.FailedWrite write, Outcome outcome) {
    return Finding.failure(
        id(),
        "A write to " + write.path() + " failed, so the file is not complete.",
        new CrashFacts(write.thrown(), outcome).details(),
        "Remove the cause, such as a full disk, and let exceptions from write and close"
            + " reach Hadoop.");
  }

  private Finding lostRow(Observation.FailedStatement statement, Outcome outcome) {
    List<Detail> details = new CrashFacts(statement.thrown(), outcome).details();
    if (!statement.sql().isEmpty()) {
      details.add(0, new Detail.Text(statement.sql()));
    }
    return Finding.failure(
        id(),
        "A statement failed in the job's writer, which went on. The database lacks those records.",
        details,
        "Correct the statement, or the values that are bound to it.");
  }

  /** Whatever a driver throws after its job has failed is very likely to follow from that. */
  @Override
  public boolean caused(Thrown thrown, Outcome outcome) {
    return true;
  }

  @Override
  public boolean localOnly() {
    return false;
  }
}
