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
  /** What a goal does with a job after its plain run. */
  public interface Step {
    Verdict apply(Verdict plain) throws IOException;
  }

  private final Selection selection;
  private final boolean failOnWarning;
  private final List<JobPlan> plans;
  private final JobRunner runner;
  private final Checks checks;
  private final Checker checker;

  /** The jobs whose output no other job may read. */
  private final Set<String> unusable = new HashSet<>();

  private @Nullable ClassPath otherBuild;

  /**
   * Creates the engine of one goal.
   *
   * @param plans in an order in which each finds its input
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

  /** Any other job only runs to be read from. */
  public boolean isSelected(JobPlan plan) {
    return selection.selects(plan.id());
  }

  /** Returns the one job that a goal works on, without its cases. */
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
              + " Choose it with -Dhadoop.job: "
              + chosen.stream().map(JobPlan::id).collect(Collectors.joining(", "))
              + ".");
    }
    return chosen.get(0);
  }

  /** Runs the jobs that one reads from, and fails if that leaves it nothing to read. */
  public void runSourcesOf(JobPlan plan) throws IOException {
    // Those come before it, and its cases after it.
    checkEach(plans.subList(0, plans.indexOf(plan)), plain -> plain, source -> {});
    requireSourcesOf(plan);
  }

  public void requireSourcesOf(JobPlan plan) throws IOException {
    Optional<String> failed = unusableSource(plan);
    if (failed.isPresent()) {
      throw new IOException(
          "Cannot run " + plan.id() + ": it reads " + failed.get() + ", which failed.");
    }
  }

  /** Judges a run that no other job reads from. */
  public Verdict judge(Variant variant) throws IOException {
    return checker.check(variant.plan(), run(variant));
  }

  public ClassPath classPath() {
    return requireNonNullElse(otherBuild, runner.classPath());
  }

  /** Runs the jobs from now on in the form in which they are compared with another version. */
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

  /** Runs a driver by itself, with the result that it would have in a new JVM. */
  public Outcome run(Variant variant) throws IOException {
    return variant
        .plan()
        .expect()
        .paths()
        .applyTo(runner.run(built(variant), transfersOf(variant)));
  }

  /**
   * Runs a job again in the quickest way. The caller has to confirm with {@link #run} whatever it
   * would report from a {@linkplain Outcome#isProvisional provisional} outcome.
   */
  public Outcome rerun(Variant variant) throws IOException {
    return variant
        .plan()
        .expect()
        .paths()
        .applyTo(runner.rerun(built(variant), transfersOf(variant)));
  }

  /**
   * Judges a {@link #rerun}. If that is provisional and fails, it judges a run in a new JVM
   * instead.
   */
  public Verdict judgeRerun(Variant variant) throws IOException {
    Outcome outcome = rerun(variant);
    return outcome.isProvisional() && !outcome.ranThrough()
        ? judge(variant)
        : checker.check(variant.plan(), outcome);
  }

  /**
   * May start a {@link #rerun} now that will be asked for later. It must need a JVM with other
   * options than the plain run's.
   */
  public void startRerun(Variant variant) {
    runner.startRerun(built(variant), transfersOf(variant));
  }

  /** Forgets the reruns that were started and not asked for, once none is running any more. */
  public void dropReruns() throws IOException {
    runner.dropReruns();
  }

  /** Names the run that will follow the next one, so that its JVM can start in the meantime. */
  public void expect(Variant later) {
    runner.expect(built(later));
  }

  /** Checks some jobs in their order, takes each through a further step, and shows it. */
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

  /** Runs a job, unless one that it reads from has failed, and judges what it did. */
  public Verdict check(Variant variant) throws IOException {
    JobPlan plan = variant.plan();
    Optional<String> source = unusableSource(plan);
    return accept(
        checker.check(plan, source.isPresent() ? runner.skip(plan, source.get()) : run(variant)));
  }

  /**
   * Takes a verdict that was reached elsewhere, and returns it. A wrong output is still worth
   * checking the next job on, but not recording it from.
   */
  public Verdict accept(Verdict verdict) {
    if (verdict.failed() && (checks.recordsOutput() || !verdict.outcome().ranThrough())) {
      unusable.add(verdict.plan().id());
    }
    return verdict;
  }

  /** Returns a job that this one reads from, and that has left no output to read. */
  public Optional<String> unusableSource(JobPlan plan) {
    return plan.readsFrom().stream().filter(unusable::contains).findFirst();
  }

  /** Is called after the last job. */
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
