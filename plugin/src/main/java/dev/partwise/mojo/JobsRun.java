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
import dev.partwise.record.Recorder;
import dev.partwise.record.SecondRun;
import dev.partwise.rehearse.Rehearser;
import dev.partwise.report.Console;
import dev.partwise.report.ConsoleReport;
import dev.partwise.report.Execution;
import dev.partwise.report.Reports;
import dev.partwise.report.SafeText;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Takes each plan through its run and its checks, and writes the reports.
 *
 * @param name what the reports call this execution
 * @param executions those of the same build and module so far, to which this one adds itself
 */
record JobsRun(
    Launch launch,
    Checker checker,
    Console console,
    ConsoleReport report,
    Path reportsFolder,
    boolean verbose,
    String name,
    List<Execution> executions) {

  /** What a goal does with its plans. */
  private interface Work {
    List<Verdict> with(Workers workers) throws IOException;
  }

  /** Returns the ids of the jobs that failed, as the other goals do. */
  List<String> check(List<JobPlan> plans) throws IOException {
    return rehearse(plans, null);
  }

  List<String> rehearse(List<JobPlan> plans, @Nullable Rehearser rehearser) throws IOException {
    return reporting(
        workers -> {
          List<Verdict> verdicts = new ArrayList<>();
          Set<String> withoutOutput = new HashSet<>();
          for (JobPlan plan : plans) {
            Verdict verdict = runAndCheck(plan, plans, withoutOutput, workers);
            if (rehearser != null) {
              verdict =
                  rehearser.rehearse(verdict, (each, trial) -> run(each, trial, plans, workers));
            }
            if (verdict.failed() && !verdict.outcome().ranThrough()) {
              withoutOutput.add(plan.id());
            }
            report.job(verdict);
            verdicts.add(verdict);
          }
          return verdicts;
        });
  }

  /** Runs all jobs, then all again, so that a job's second run reads its sources' second output. */
  List<String> record(List<JobPlan> plans, Predicate<JobPlan> selected) throws IOException {
    return reporting(
        workers -> {
          Set<String> failed = new HashSet<>();
          SecondRun.Rerun run =
              plan -> {
                Verdict verdict = runAndCheck(plan, plans, failed, workers);
                if (verdict.failed()) {
                  failed.add(plan.id());
                }
                return verdict;
              };
          List<SecondRun> repeats = new ArrayList<>();
          for (JobPlan plan : plans) {
            repeats.add(new SecondRun(run.run(plan)));
          }
          List<Verdict> verdicts = new ArrayList<>();
          for (SecondRun repeat : repeats) {
            Verdict verdict = repeat.first();
            JobPlan plan = verdict.plan();
            if (repeat.isDue() || !Collections.disjoint(plan.readsFrom(), failed)) {
              verdict =
                  repeat.isDue() && selected.test(plan)
                      ? repeat.compare(run, launch.runsFolder().resolve(".first-run"))
                      : run.run(plan);
            }
            report.job(verdict);
            if (verdict.failed()) {
              failed.add(plan.id());
            } else if (selected.test(plan)) {
              report.recorded(plan, Recorder.record(verdict));
            }
            verdicts.add(verdict);
          }
          return verdicts;
        });
  }

  private List<String> reporting(Work work) throws IOException {
    List<Verdict> verdicts;
    try (Workers workers =
        new Workers(launch, () -> console.info("Waiting for another build of this project."))) {
      if (executions.isEmpty()) {
        Reports.clear(reportsFolder);
      }
      if (launch.mode() == Mode.MINICLUSTER) {
        console.info("Starting a mini cluster.");
      }
      verdicts = work.with(workers);
      executions.add(new Execution(name, verdicts));
      Reports.write(reportsFolder, executions);
    }
    report.summary(verdicts);
    return verdicts.stream().filter(Verdict::failed).map(verdict -> verdict.plan().id()).toList();
  }

  private Verdict runAndCheck(
      JobPlan plan, List<JobPlan> plans, Set<String> unusable, Workers workers) throws IOException {
    Optional<String> failedSource =
        plan.readsFrom().stream().filter(unusable::contains).findFirst();
    return checker.check(
        plan,
        failedSource.isPresent()
            ? workers.skip(plan, failedSource.get())
            : run(plan, Trial.PLAIN, plans, workers));
  }

  private Outcome run(JobPlan plan, Trial trial, List<JobPlan> plans, Workers workers)
      throws IOException {
    Transfers transfers = Transfers.of(plan, plans, checker.needsContent(plan));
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
