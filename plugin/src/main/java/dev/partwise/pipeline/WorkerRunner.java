package dev.partwise.pipeline;

import dev.partwise.fork.Watcher;
import dev.partwise.fork.Workers;
import dev.partwise.model.JobPlan;
import dev.partwise.model.Launch;
import dev.partwise.model.Mode;
import dev.partwise.model.Outcome;
import dev.partwise.model.ShellWords;
import dev.partwise.model.Transfers;
import dev.partwise.model.Trial;
import dev.partwise.protocol.ClusterRequest;
import dev.partwise.rehearse.Rehearser;
import dev.partwise.report.ConsoleReport;
import java.io.Closeable;
import java.io.IOException;
import java.util.Optional;
import java.util.function.UnaryOperator;

/** Runs drivers in worker JVMs, and shows on the console how they are getting on. */
public final class WorkerRunner implements JobRunner, Closeable {

  private final Launch launch;
  private final ConsoleReport report;
  private final boolean verbose;
  private final UnaryOperator<Outcome> withLibraries;
  private final Workers workers;

  /** Waits while another build runs the same project's jobs. */
  public WorkerRunner(
      Launch launch, ConsoleReport report, boolean verbose, UnaryOperator<Outcome> withLibraries)
      throws IOException {
    this.withLibraries = withLibraries;
    this.launch = launch;
    this.report = report;
    this.verbose = verbose;
    this.workers =
        new Workers(launch, () -> report.line("Waiting for another build of this project."));
    if (launch.mode() == Mode.MINICLUSTER) {
      report.line("Starting a mini cluster.");
    }
  }

  public Workers workers() {
    return workers;
  }

  @Override
  public Outcome run(JobPlan plan, Trial trial, Transfers transfers) throws IOException {
    return run(plan, trial, transfers, (elapsed, progress) -> {});
  }

  /** Takes a watcher that may end the run by throwing. */
  public Outcome run(JobPlan plan, Trial trial, Transfers transfers, Watcher watcher)
      throws IOException {
    if ((verbose || launch.debug()) && launch.mode() == Mode.LOCAL) {
      report.line(plan.id() + ": to start it from an IDE, run " + plan.mainClass());
      report.line("  with the arguments " + ShellWords.join(plan.args()));
      report.line("  in " + plan.folder() + ", after removing its output");
    }
    if (launch.debug()) {
      report.line("A new JVM waits for a debugger on " + Launch.DEBUG_ADDRESS);
    }
    LogFollower log = new LogFollower(plan.log(), report);
    LogFollower notices = new LogFollower(plan.folder().resolve(ClusterRequest.NOTICES), report);
    Outcome outcome =
        workers.run(
            plan,
            trial,
            transfers,
            (elapsed, progress) -> {
              watcher.stillRunning(elapsed, progress);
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
    return withLibraries.apply(outcome);
  }

  /** Two logs at once could not be read. */
  @Override
  public Optional<Rehearser.Runner> beside(JobPlan plan, Transfers transfers) throws IOException {
    return !verbose && workers.readyBeside(plan)
        ? Optional.of(
            (moved, trial) -> withLibraries.apply(workers.runBeside(moved, trial, transfers)))
        : Optional.empty();
  }

  @Override
  public Outcome skip(JobPlan plan, String failedJob) throws IOException {
    return workers.skip(plan, failedJob);
  }

  @Override
  public void finish() {
    workers.dismiss();
  }

  @Override
  public void close() throws IOException {
    workers.close();
  }
}
