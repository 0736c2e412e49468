package dev.partwise.check.fault;

import dev.partwise.model.Clue;
import dev.partwise.model.Detail;
import dev.partwise.model.Finding;
import dev.partwise.model.Observation;
import dev.partwise.model.Outcome;
import dev.partwise.model.SubmittedJob;
import dev.partwise.model.Thrown;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/** A submitted job failed or lost a write, whatever the driver made of that. */
final class JobFailed implements Fault {
  @Override
  public String id() {
    return "job-failed";
  }

  @Override
  public List<Finding> find(ExaminedRun run) {
    List<Finding> findings = new ArrayList<>();
    for (SubmittedJob job : run.outcome().jobs()) {
      SubmittedJob.Failure failure = job.failure();
      if (failure != null && !run.accountsFor(failure.thrown())) {
        findings.add(failed(job, failure, run.outcome()));
      }
    }
    if (!findings.isEmpty()) {
      return findings;
    }
    return Stream.concat(
            run.outcome().observations(Observation.FailedWrite.class).stream()
                .filter(write -> !run.accountsFor(write.thrown()))
                .map(this::lostWrite),
            run.outcome().observations(Observation.FailedStatement.class).stream()
                .max(Comparator.comparing(Observation.FailedStatement::sql))
                .map(this::lostRow)
                .stream())
        .limit(1)
        .toList();
  }

  private Finding failed(SubmittedJob job, SubmittedJob.Failure failure, Outcome outcome) {
    List<Detail> details = new ArrayList<>();
    outcome.observations(Clue.FailedOn.class).stream()
        .filter(record -> record.task().equals(failure.task()))
        .limit(1)
        .forEach(record -> details.add(new Detail.Line(record.place(), record.text())));
    details.addAll(FindingText.details(failure.thrown()));
    String task = failure.task() == null ? "" : " in " + failure.task();
    String input = failure.inputFile() == null ? "" : ", reading " + failure.inputFile();
    return Finding.failure(
        id(),
        FindingText.name(job) + " failed" + task + input + ".",
        details,
        FindingText.advice(failure.thrown(), outcome));
  }

  private Finding lostWrite(Observation.FailedWrite write) {
    return Finding.failure(
        id(),
        "A write to " + write.path() + " failed, so the file is not complete.",
        FindingText.details(write.thrown()),
        "Remove the cause, such as a full disk, and let exceptions from write and close"
            + " reach Hadoop.");
  }

  private Finding lostRow(Observation.FailedStatement statement) {
    List<Detail> details = new ArrayList<>(FindingText.details(statement.thrown()));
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
