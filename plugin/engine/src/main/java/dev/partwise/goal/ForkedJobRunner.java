package dev.partwise.goal;

import static java.util.Objects.requireNonNullElse;

import dev.partwise.job.ClassPath;
import dev.partwise.job.JobPlan;
import dev.partwise.job.Libraries;
import dev.partwise.job.Variant;
import dev.partwise.job.WorkerSetup;
import dev.partwise.protocol.ClusterRequest;
import dev.partwise.protocol.Mode;
import dev.partwise.protocol.Observation;
import dev.partwise.protocol.Outcome;
import dev.partwise.protocol.Progress;
import dev.partwise.protocol.Transfers;
import dev.partwise.protocol.wording.Words;
import dev.partwise.report.ConsoleReport;
import dev.partwise.run.ProgressListener;
import dev.partwise.run.RunSession;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Runs drivers in worker JVMs, and shows their progress on the console. */
public final class ForkedJobRunner implements JobRunner, Closeable {

  private interface Run {
    Outcome await(ProgressListener listener) throws IOException;
  }

  private final WorkerSetup setup;
  private final ConsoleReport report;
  private final boolean verbose;
  private final Libraries libraries;
  private final RunSession workers;

  /** Creates the runner. Blocks while another build is running the same project's jobs. */
  public ForkedJobRunner(
      WorkerSetup setup, ConsoleReport report, boolean verbose, Libraries libraries)
      throws IOException {
    this.libraries = libraries;
    this.setup = setup;
    this.report = report;
    this.verbose = verbose;
    this.workers =
        new RunSession(
            setup,
            () ->
                report.line(
                    "Waiting for another build of this project to finish running its jobs."));
    if (setup.mode() == Mode.MINICLUSTER) {
      report.line("Starting a mini cluster.");
    }
  }

  public RunSession workers() {
    return workers;
  }

  @Override
  public Outcome run(Variant variant, Transfers transfers) throws IOException {
    return run(variant, transfers, (elapsed, progress) -> {});
  }

  /**
   * Runs a driver and reports its progress to a listener.
   *
   * @param listener is called repeatedly while the driver runs, and can abort the run by throwing
   */
  public Outcome run(Variant variant, Transfers transfers, ProgressListener listener)
      throws IOException {
    return show(variant, listener, showing -> workers.run(variant, transfers, showing));
  }

  @Override
  public Outcome rerun(Variant variant, Transfers transfers) throws IOException {
    return show(
        variant, (elapsed, progress) -> {}, showing -> workers.rerun(variant, transfers, showing));
  }

  @Override
  public void startRerun(Variant variant, Transfers transfers) {
    workers.startRerun(
        variant, transfers, (elapsed, progress) -> showProgress(variant.plan(), elapsed, progress));
  }

  @Override
  public void dropReruns() throws IOException {
    workers.dropReruns();
  }

  @Override
  public void expect(Variant later) {
    workers.expect(later);
  }

  @Override
  public void expectRerun(Variant later) throws IOException {
    workers.expectRerun(later);
  }

  private void showProgress(JobPlan plan, Duration elapsed, @Nullable Progress progress) {
    if (!verbose && progress != null) {
      report.progress(plan.id(), elapsed, progress);
    }
  }

  /**
   * Waits for a job's run while showing its progress on the console. Then adds facts that the job's
   * JVM does not know to the outcome: the Hadoop version, the source lines of any exception, and
   * advice about libraries.
   */
  private Outcome show(Variant variant, ProgressListener listener, Run run) throws IOException {
    JobPlan plan = variant.plan();
    if ((verbose || setup.debug()) && setup.mode() == Mode.LOCAL) {
      report.line(plan.id() + ": to start this job from an IDE, run " + plan.mainClass());
      report.line("  with the arguments " + Words.commandLine(plan.args()));
      report.line("  in " + plan.folder() + ", after removing its output");
    }
    if (setup.debug()) {
      report.line("A new JVM waits for a debugger on " + WorkerSetup.DEBUG_ADDRESS);
    }
    LogFollower log = new LogFollower(plan.log(), report);
    LogFollower notices = new LogFollower(plan.folder().resolve(ClusterRequest.NOTICES), report);
    Outcome outcome =
        run.await(
            (elapsed, progress) -> {
              listener.stillRunning(elapsed, progress);
              notices.showNewLines();
              if (verbose) {
                log.showNewLines();
              }
              showProgress(plan, elapsed, progress);
            });
    notices.showNewLines();
    if (verbose) {
      log.showNewLines();
    }
    Optional<Observation> hadoop =
        requireNonNullElse(variant.classPath(), classPath())
            .hadoopVersion()
            .map(Observation.HadoopVersion::new);
    // Quote source lines only if the job ran on the current module's class path. Another
    // class path may have been built from different sources, so its line numbers would not
    // match.
    List<Path> sources =
        variant.classPath() == null && !outcome.ranThrough()
            ? libraries.sourceFolders()
            : List.of();
    return libraries.explain(
        variant,
        outcome.with(hadoop.stream().toList()).with(new SourceReader(sources).of(outcome)));
  }

  @Override
  public ClassPath classPath() {
    return setup.classPath();
  }

  @Override
  public Libraries libraries() {
    return libraries;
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
