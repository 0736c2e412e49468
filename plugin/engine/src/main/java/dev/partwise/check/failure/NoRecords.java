package dev.partwise.check.failure;

import dev.partwise.check.compare.ExpectedFolder;
import dev.partwise.job.JobPlan;
import dev.partwise.protocol.Detail;
import dev.partwise.protocol.Finding;
import dev.partwise.protocol.Observation;
import dev.partwise.protocol.Outcome;
import dev.partwise.protocol.OutputNames;
import dev.partwise.protocol.SubmittedJob;
import dev.partwise.protocol.hook.Detects;
import dev.partwise.protocol.wording.Words;
import java.util.List;

/**
 * Warns when a job read records and wrote none, unless a rule or {@code expected/} checks the empty
 * output.
 */
@Detects(id = "no-records", rank = 390)
final class NoRecords implements Fault {

  @Override
  public List<Finding> find(ExaminedRun run) {
    List<SubmittedJob> jobs = run.outcome().jobs();
    if (run.failsAlready()
        || !run.outcome().succeeded()
        || !isEmpty(jobs.get(jobs.size() - 1))
        || hasOtherOutput(run.outcome())
        || isDeclaredEmpty(run.plan())) {
      return List.of();
    }
    // In a chain of jobs, one job that writes nothing leaves all later jobs without input.
    // So go back to the last job that read any records, and blame that job.
    for (int i = jobs.size() - 1; i >= 0 && isEmpty(jobs.get(i)); i--) {
      if (jobs.get(i).taskCounter("MAP_INPUT_RECORDS") > 0) {
        // A job whose code never writes records is not faulty: it only updates counters, or writes
        // its own files.
        boolean meant = run.outcome().observations().contains(new Observation.NeverWrites(i));
        return meant ? List.of() : List.of(finding(jobs.get(i), run.outcome()));
      }
    }
    return List.of();
  }

  private static boolean isEmpty(SubmittedJob job) {
    return job.wroteNothing() && job.folder() != null && job.folder().namedFiles() == 0;
  }

  private static boolean hasOtherOutput(Outcome outcome) {
    return outcome.files().stream()
        .anyMatch(file -> file.bytes() > 0 && !OutputNames.isDefaultPart(file.name()));
  }

  /**
   * Whether a rule or an {@code expected/} folder already decides if an empty output is correct.
   */
  private static boolean isDeclaredEmpty(JobPlan plan) {
    return plan.expect().checksEmptyOutput()
        || (plan.onSample() && new ExpectedFolder(plan.expectedFolder()).exists());
  }

  private Finding finding(SubmittedJob job, Outcome outcome) {
    long mapped = job.taskCounter("MAP_OUTPUT_RECORDS");
    String step;
    if (mapped == 0) {
      step = "the mapper wrote none";
    } else {
      String last =
          job.taskCounter("COMBINE_INPUT_RECORDS") > 0
                  && job.taskCounter("REDUCE_INPUT_RECORDS") == 0
              ? "combiner"
              : "reducer";
      step = "the mapper wrote " + Words.number(mapped) + ", but the " + last + " wrote none";
    }
    return Finding.warning(
        id(),
        "%s read %s, and %s."
            .formatted(
                Words.job(job.name()),
                Words.count(job.taskCounter("MAP_INPUT_RECORDS"), "record"),
                step),
        outcome.observations(Observation.FirstRecord.class).stream()
            .filter(first -> first.job().equals(job.name()))
            .limit(1)
            .<Detail>map(first -> new Detail.Line("first record", first.text()))
            .toList(),
        "Check the code's field separator and filter conditions, and look for a catch block that swallows an exception. If an empty output is correct, add <totalLines>0</totalLines> to the job's <expect>.");
  }
}
