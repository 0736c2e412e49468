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
import dev.partwise.protocol.Outcome;
import dev.partwise.run.TransferPlan;
import java.io.IOException;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Runs and checks the jobs of one module. Every goal is built on it. */
public final class JobEngine {
  private final Settings settings;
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
  public JobEngine(Settings settings, Checks checks, List<JobPlan> plans, JobRunner runner) {
    this.settings = settings;
    this.plans = plans;
    this.runner = runner;
    this.checks = checks;
    this.checker = new Checker(checks, settings.failOnWarning());
  }

  public List<JobPlan> plans() {
    return plans;
  }

  /** Any other job only runs to be read from. */
  public boolean isSelected(JobPlan plan) {
    return settings.overrides().selection().selects(plan.id());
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
    for (JobPlan source : plans.subList(0, plans.indexOf(plan))) {
      check(Variant.of(source));
    }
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
    return settings.failOnWarning();
  }

  /** Runs a driver once. All runs of all goals go through here. */
  public Outcome run(Variant variant) throws IOException {
    JobPlan plan = variant.plan();
    Variant built =
        otherBuild == null || variant.classPath() != null ? variant : variant.on(otherBuild);
    return plan.expect()
        .paths()
        .applyTo(runner.run(built, TransferPlan.of(plan, plans, checker.needsContent(plan))));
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

  /** Hears that the last job has run. */
  public void finish() {
    runner.finish();
  }
}
