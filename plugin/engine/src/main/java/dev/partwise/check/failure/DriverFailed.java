package dev.partwise.check.failure;

import dev.partwise.check.failure.advice.KnownErrors;
import dev.partwise.job.JobPlan;
import dev.partwise.protocol.Clue;
import dev.partwise.protocol.Detail;
import dev.partwise.protocol.DriverEnd;
import dev.partwise.protocol.Finding;
import dev.partwise.protocol.Outcome;
import dev.partwise.protocol.SubmittedJob;
import dev.partwise.protocol.Thrown;
import dev.partwise.protocol.hook.Detects;
import dev.partwise.protocol.wording.Words;
import java.util.List;

/**
 * Reports a driver that could not start, threw an exception, exited with an error status or crashed
 * its JVM.
 */
@Detects(id = "driver-failed", rank = 120, localOnly = false)
final class DriverFailed implements Fault {

  @Override
  public List<Finding> find(ExaminedRun run) {
    DriverEnd end = run.outcome().end();
    String main = run.plan().mainClass();
    if (end instanceof DriverEnd.Exited exited && exited.status() != 0 && !run.failsAlready()) {
      return List.of(exited(main, exited.status(), run.outcome()));
    }
    if (end instanceof DriverEnd.Threw threw && !followsFromAnotherFault(threw.thrown(), run)) {
      return List.of(threw(run.plan(), threw.thrown(), run.outcome()));
    }
    if (end instanceof DriverEnd.Died died && !diedInATask(run)) {
      return List.of(died(died, run.outcome()));
    }
    if (end instanceof DriverEnd.NotFound notFound) {
      return List.of(MissingMainClass.finding(id(), main, notFound));
    }
    if (end instanceof DriverEnd.NotRun notRun) {
      String what =
          "This job was not run, because it reads the output of "
              + notRun.failedJob()
              + ", which failed.";
      return List.of(Finding.failure(id(), what, List.of(), null));
    }
    return List.of();
  }

  private static boolean diedInATask(ExaminedRun run) {
    return run.failsWith(JobFailed.ID) && !run.outcome().observations(Clue.DiedIn.class).isEmpty();
  }

  private static boolean followsFromAnotherFault(Thrown thrown, ExaminedRun run) {
    boolean jobFailed = run.outcome().jobs().stream().anyMatch(job -> job.failure() != null);
    return run.accountsFor(thrown) || (jobFailed && run.failsAlready());
  }

  private Finding exited(String main, int status, Outcome outcome) {
    List<SubmittedJob> jobs = outcome.jobs();
    String when = "";
    if (jobs.isEmpty()) {
      when = " before it submitted a job";
    } else if (jobs.stream().allMatch(job -> job.failure() == null)) {
      when = " although no job failed";
    }
    return Finding.failure(
        id(),
        main + " exited with status " + status + when + ".",
        List.of(),
        KnownErrors.of(String.join("\n", outcome.printed()), outcome).orElse(null));
  }

  private Finding threw(JobPlan plan, Thrown thrown, Outcome outcome) {
    CrashFacts crash = new CrashFacts(thrown, outcome);
    List<Detail> details = crash.details();
    if (thrown.root().type().endsWith("ArrayIndexOutOfBoundsException")
        && thrown.scene().called() == null
        && String.valueOf(thrown.userFrame()).matches(".*\\.(main|run)\\(.*")) {
      details.add(
          new Detail.Text(
              "The driver was given "
                  + Words.count(plan.args().size(), "argument")
                  + ". They come from the job's <args>, or from -Dhadoop.args."));
    }
    return Finding.failure(
        id(), plan.mainClass() + " threw an exception.", details, crash.advice());
  }

  private Finding died(DriverEnd.Died died, Outcome outcome) {
    return Finding.failure(
        id(),
        "The driver's JVM ended with status " + died.status() + " before it reported a result.",
        Detail.texts(died.lastWords()),
        KnownErrors.of(String.join("\n", died.lastWords()), outcome)
            .orElse(
                "Look for a call to Runtime.halt or a bad option in argLine. The JVM may also have been killed from outside, for example because the machine ran out of memory."));
  }
}
