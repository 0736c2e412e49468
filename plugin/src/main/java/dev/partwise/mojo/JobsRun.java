package dev.partwise.mojo;

import dev.partwise.check.Checker;
import dev.partwise.check.Verdict;
import dev.partwise.fork.Launch;
import dev.partwise.fork.Workers;
import dev.partwise.job.ClusterRequest;
import dev.partwise.job.JobPlan;
import dev.partwise.job.Mode;
import dev.partwise.job.Outcome;
import dev.partwise.job.Transfers;
import dev.partwise.job.Trial;
import dev.partwise.rehearse.Rehearser;
import dev.partwise.report.Console;
import dev.partwise.report.ConsoleReport;
import dev.partwise.report.Reports;
import dev.partwise.report.SafeText;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Takes each plan through its run and its checks, and writes the reports. */
record JobsRun(
    Launch launch,
    Checker checker,
    Console console,
    ConsoleReport report,
    Path reportsFolder,
    boolean verbose) {

  /** What a goal does with a job once it is checked. */
  interface Step {
    void after(Verdict verdict) throws IOException;
  }

  /** Further runs of a job, which add to the verdict on its first. */
  interface Reruns {
    Verdict extend(Verdict verdict, Rehearser.Runner runner) throws IOException;
  }

  /** Returns the ids of the jobs that failed. */
  List<String> all(List<JobPlan> plans, Step step) throws IOException {
    return all(plans, (verdict, runner) -> verdict, step);
  }

  List<String> all(List<JobPlan> plans, Reruns reruns, Step step) throws IOException {
    List<Verdict> verdicts = new ArrayList<>();
    Set<String> withoutOutput = new HashSet<>();
    try (Workers workers =
        new Workers(launch, () -> console.info("Waiting for another build of this project."))) {
      Reports.clear(reportsFolder);
      if (launch.mode() == Mode.MINICLUSTER) {
        console.info("Starting a mini cluster.");
      }
      for (JobPlan plan : plans) {
        Optional<String> failedSource =
            plan.readsFrom().stream().filter(withoutOutput::contains).findFirst();
        Transfers transfers = Transfers.of(plan, plans, checker.needsContent(plan));
        Rehearser.Runner runner = (each, trial) -> run(each, trial, transfers, workers);
        Outcome outcome =
            failedSource.isPresent()
                ? workers.skip(plan, failedSource.get())
                : runner.run(plan, Trial.PLAIN);
        Verdict verdict = reruns.extend(checker.check(plan, outcome), runner);
        if (verdict.failed() && !outcome.ranThrough()) {
          withoutOutput.add(plan.id());
        }
        report.job(verdict);
        step.after(verdict);
        verdicts.add(verdict);
      }
      Reports.write(reportsFolder, verdicts);
    }
    report.summary(verdicts);
    return verdicts.stream().filter(Verdict::failed).map(verdict -> verdict.plan().id()).toList();
  }

  private Outcome run(JobPlan plan, Trial trial, Transfers transfers, Workers workers)
      throws IOException {
    if ((verbose || launch.debug()) && launch.mode() == Mode.LOCAL) {
      console.info(plan.id() + ": to start it from an IDE, run " + plan.mainClass());
      console.info("  with the arguments " + SafeText.line(ShellWords.join(plan.args()), true));
      console.info("  in " + plan.folder() + ", after removing its output");
    }
    if (launch.debug()) {
      console.info("A new JVM waits for a debugger on " + Launch.DEBUG_ADDRESS);
    }
    LogFollower log = new LogFollower(plan.log(), console);
    LogFollower notices = new LogFollower(plan.folder().resolve(ClusterRequest.NOTICES), console);
    Outcome outcome =
        workers.run(
            plan,
            trial,
            transfers,
            (elapsed, progress) -> {
              notices.showNewLines();
              if (verbose) {
                log.showNewLines();
              } else if (progress != null) {
                report.progress(plan.id(), elapsed, progress);
              }
            });
    notices.showNewLines();
    if (verbose) {
      log.showNewLines();
    }
    return outcome;
  }
}
