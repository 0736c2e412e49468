package dev.partwise.goal;

import static java.util.Objects.requireNonNullElse;

import dev.partwise.check.Checker;
import dev.partwise.check.Checks;
import dev.partwise.check.Verdict;
import dev.partwise.job.Against;
import dev.partwise.job.ClassPath;
import dev.partwise.job.ConfigurationException;
import dev.partwise.job.JobPlan;
import dev.partwise.job.Libraries;
import dev.partwise.job.Variant;
import dev.partwise.job.plan.Overrides;
import dev.partwise.job.plan.Pipeline;
import dev.partwise.job.plan.Selection;
import dev.partwise.protocol.Outcome;
import dev.partwise.protocol.Transfers;
import dev.partwise.run.TransferPlan;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Runs and checks the jobs of one module. Every goal is built on it. */
public final class JobEngine {
  /**
   * Extra work that a goal does with a job after the job has run once as declared, such as
   * rerunning it under simulated cluster conditions.
   */
  public interface Step {
    Verdict apply(Verdict plain) throws IOException;
  }

  private final Selection selection;
  private final boolean failOnWarning;
  private final List<JobPlan> plans;
  private final JobRunner runner;
  private final Checks checks;
  private final Checker checker;

  /** The ids of the failed jobs whose output must not be used as another job's input. */
  private final Set<String> unusable = new HashSet<>();

  private @Nullable ClassPath otherBuild;

  /**
   * Creates the engine for one execution of a goal.
   *
   * @param plans the jobs, ordered so that each comes after the jobs whose output it reads
   */
  public JobEngine(
      Overrides overrides,
      boolean failOnWarning,
      Checks checks,
      List<JobPlan> plans,
      JobRunner runner) {
    this.selection = overrides.selection();
    this.failOnWarning = failOnWarning;
    this.plans = plans;
    this.runner = runner;
    this.checks = checks;
    this.checker = new Checker(checks, failOnWarning);
  }

  public List<JobPlan> plans() {
    return plans;
  }

  /**
   * Returns whether the user selected this job. A job that is not selected runs only because a
   * selected job reads its output.
   */
  public boolean isSelected(JobPlan plan) {
    return selection.selects(plan.id());
  }

  /**
   * Returns the job that the user selected, for goals that work on one job at a time. Throws if no
   * job or several jobs are selected. A job's test cases do not count as further jobs.
   *
   * @param demand the first sentence of the error message
   */
  public JobPlan onlyJob(String demand) {
    List<JobPlan> selected = plans.stream().filter(this::isSelected).toList();
    List<String> ids = selected.stream().map(JobPlan::id).toList();
    List<JobPlan> chosen =
        selected.stream()
            .filter(plan -> plan.id().equals(plan.job()) || !ids.contains(plan.job()))
            .toList();
    if (chosen.size() != 1) {
      throw new ConfigurationException(
          demand
              + " Choose one with -Dhadoop.job: "
              + chosen.stream().map(JobPlan::id).collect(Collectors.joining(", "))
              + ".");
    }
    return chosen.get(0);
  }

  /**
   * Returns the selected jobs as one pipeline, and throws if they do not form one.
   *
   * @param goal the goal to name in the error message
   */
  public Pipeline pipeline(String goal) {
    return Pipeline.of(plans, this::isSelected, goal);
  }

  public void requireSourcesOf(JobPlan plan) throws IOException {
    Optional<String> failed = unusableSource(plan);
    if (failed.isPresent()) {
      throw new IOException(
          "Cannot run "
              + plan.id()
              + ": it reads the output of "
              + failed.get()
              + ", which failed.");
    }
  }

  /**
   * Runs a job and checks the result. Unlike {@link #check}, this does not remember a failure, so
   * jobs that read this job's output will still run.
   */
  public Verdict judge(Variant variant) throws IOException {
    return checker.check(variant.plan(), run(variant));
  }

  public ClassPath classPath() {
    return requireNonNullElse(otherBuild, runner.classPath());
  }

  /**
   * Prepares for a comparison with another version. If the working tree was built separately for
   * the comparison, all later runs use the class path of that build.
   */
  public void prepareFor(Against against) {
    if (against instanceof Against.Revision revision
        && !revision.current().equals(runner.classPath())) {
      otherBuild = revision.current();
    }
  }

  public Libraries libraries() {
    return runner.libraries();
  }

  public boolean failsOnWarning() {
    return failOnWarning;
  }

  /**
   * Runs a driver while no other driver is running. A JVM is reused only if that cannot change the
   * job's result.
   */
  public Outcome run(Variant variant) throws IOException {
    return variant
        .plan()
        .expect()
        .paths()
        .applyTo(runner.run(built(variant), transfersOf(variant)));
  }

  /**
   * Runs a job again as quickly as possible, which may mean in a reused JVM or in parallel with
   * another run. That can itself cause a failure, so the caller must confirm any problem with
   * {@link #run} before reporting it.
   */
  public Outcome rerun(Variant variant) throws IOException {
    return variant
        .plan()
        .expect()
        .paths()
        .applyTo(runner.rerun(built(variant), transfersOf(variant)));
  }

  /**
   * Runs a job again as quickly as possible, and checks the result. If the job fails in a reused
   * JVM or alongside another run, it is run once more in a new JVM, and that result is returned
   * instead.
   */
  public Verdict judgeRerun(Variant variant) throws IOException {
    Outcome outcome = rerun(variant);
    return outcome.isProvisional() && !outcome.ranThrough()
        ? judge(variant)
        : checker.check(variant.plan(), outcome);
  }

  /**
   * Starts a {@link #rerun} in the background, if possible, so that its result is ready when it is
   * requested. Use this only for a run that needs a new JVM anyway, because its JVM options differ
   * from those of the job's first run.
   */
  public void startRerun(Variant variant) {
    runner.startRerun(built(variant), transfersOf(variant));
  }

  /**
   * Waits until no background rerun is running, and discards the reruns whose results were never
   * requested.
   */
  public void dropReruns() throws IOException {
    runner.dropReruns();
  }

  /**
   * Tells the runner about the run after the next one, so that a JVM for that later run can be
   * started in advance.
   */
  public void expect(Variant later) {
    runner.expect(built(later));
  }

  /**
   * Tells the runner about a run that will probably follow the next job's first run, so that its
   * JVM can be started in advance.
   */
  public void expectRerun(Variant later) throws IOException {
    runner.expectRerun(built(later));
  }

  /**
   * Runs and checks the given jobs in order, and returns their verdicts.
   *
   * @param further the goal's extra work on each job, such as a rehearsal
   * @param show prints each verdict as soon as it is known
   */
  public List<Verdict> checkEach(List<JobPlan> jobs, Step further, Consumer<Verdict> show)
      throws IOException {
    List<Verdict> verdicts = new ArrayList<>();
    for (JobPlan plan : jobs) {
      long start = System.nanoTime();
      if (verdicts.size() + 1 < jobs.size()) {
        expect(Variant.of(jobs.get(verdicts.size() + 1)));
      }
      Verdict verdict =
          further.apply(check(Variant.of(plan))).took(Duration.ofNanos(System.nanoTime() - start));
      show.accept(verdict);
      verdicts.add(verdict);
    }
    return verdicts;
  }

  /**
   * Runs a job and checks the result. Skips the job if it reads the output of a job that has
   * failed.
   */
  public Verdict check(Variant variant) throws IOException {
    JobPlan plan = variant.plan();
    Optional<String> source = unusableSource(plan);
    return accept(
        checker.check(plan, source.isPresent() ? runner.skip(plan, source.get()) : run(variant)));
  }

  /**
   * Records whether downstream jobs may read this job's output, and returns the verdict unchanged.
   * Wrong output is normally still passed on, so that the downstream jobs are checked too. A failed
   * job's output is withheld if the driver did not complete, if {@code expected/} is being
   * recorded, or if the input is {@code hadoop.input}.
   */
  public Verdict accept(Verdict verdict) {
    if (verdict.failed()
        && (checks.recordsOutput()
            || !verdict.plan().onSample()
            || !verdict.outcome().ranThrough())) {
      unusable.add(verdict.plan().id());
    }
    return verdict;
  }

  /**
   * Returns the id of an upstream job that left no usable output for the given job, if there is
   * one.
   */
  public Optional<String> unusableSource(JobPlan plan) {
    return plan.readsFrom().stream().filter(unusable::contains).findFirst();
  }

  /** Is called after the last job has run, to tell the runner that no more runs will follow. */
  public void finish() {
    runner.finish();
  }

  private Variant built(Variant variant) {
    return otherBuild == null || variant.classPath() != null ? variant : variant.on(otherBuild);
  }

  private Transfers transfersOf(Variant variant) {
    return TransferPlan.of(variant.plan(), plans, checker.needsContent(variant.plan()));
  }
}
