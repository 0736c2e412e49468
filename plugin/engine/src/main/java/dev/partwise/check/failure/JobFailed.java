package dev.partwise.check.failure;

import dev.partwise.protocol.Clue;
import dev.partwise.protocol.Detail;
import dev.partwise.protocol.Finding;
import dev.partwise.protocol.Outcome;
import dev.partwise.protocol.SubmittedJob;
import dev.partwise.protocol.Thrown;
import dev.partwise.protocol.hook.Detects;
import dev.partwise.protocol.wording.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/**
 * Reports a submitted job that failed, or that lost records while writing them. It does so even if
 * the driver ignored the failure.
 */
@Detects(id = JobFailed.ID, rank = Detects.CRASH, localOnly = false)
final class JobFailed implements Fault {
  static final String ID = "job-failed";

  private static final Pattern FULL_HEAP =
      Pattern.compile("OutOfMemoryError: (Java heap|GC overhead|Requested array)");

  @Override
  public List<Finding> find(ExaminedRun run) {
    List<Finding> findings = new ArrayList<>(outOfMemory(run.outcome()));
    for (int job = 0; job < run.outcome().jobs().size(); job++) {
      SubmittedJob.Failure failure = run.outcome().jobs().get(job).failure();
      if (failure != null && !run.accountsFor(failure.thrown())) {
        findings.add(failed(job, failure, run.outcome()));
      }
    }
    return findings.isEmpty() ? LostRecords.find(run) : findings;
  }

  private Finding failed(int index, SubmittedJob.Failure failure, Outcome outcome) {
    CrashFacts crash = new CrashFacts(failure.thrown(), outcome);
    List<Detail> details = crash.details();
    outcome.observations(Clue.WhoseCode.class).stream()
        .filter(clue -> clue.job() == index)
        .forEach(clue -> details.add(new Detail.Text(clue.text())));
    Thrown.Callback callback = failure.thrown().scene().callback();
    // A comparator or a combiner runs long after the mapper wrote the record, so the mapper's
    // current input record is not the cause of a crash there.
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
        Words.job(outcome.jobs().get(index).name()) + " failed" + task + input,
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
                    Words.job(task.job())
                        + " failed: "
                        + task.type()
                        + " ran out of memory"
                        + task.place()
                        + ".",
                    Detail.texts(outcome.errorText().lines().toList()),
                    "Keep fewer records in memory, or give the JVM a larger heap, as in -DargLine=-Xmx4g. In local mode the driver and its tasks share one JVM, so mapreduce.map.memory.mb has no effect."))
        .toList();
  }

  /**
   * Returns true, because an exception that a driver throws after its job has failed is very likely
   * a result of that failure.
   */
  @Override
  public boolean caused(Thrown thrown) {
    return true;
  }
}
