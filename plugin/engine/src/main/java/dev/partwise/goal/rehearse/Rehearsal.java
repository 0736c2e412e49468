package dev.partwise.goal.rehearse;

import dev.partwise.check.ConditionResult;
import dev.partwise.check.ConditionResult.State;
import dev.partwise.check.Unchecked;
import dev.partwise.check.Unrepeatable;
import dev.partwise.check.Verdict;
import dev.partwise.check.failure.FaultFinder;
import dev.partwise.goal.JobEngine;
import dev.partwise.job.JobPlan;
import dev.partwise.job.PackagedJob;
import dev.partwise.job.Variant;
import dev.partwise.protocol.Condition;
import dev.partwise.protocol.Detail;
import dev.partwise.protocol.DriverEnd;
import dev.partwise.protocol.Finding;
import dev.partwise.protocol.Outcome;
import dev.partwise.protocol.RunConditions;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Reruns a job under cluster conditions, such as small splits and retries, and adds the results to
 * the job's verdict.
 */
public record Rehearsal(JobEngine engine, RehearsalOptions options) {
  /**
   * A run under simulated cluster conditions whose result differs from that of the run without
   * conditions.
   *
   * @param inRecords true if the output differs, and false if the run under the conditions failed
   *     instead
   */
  public record DifferingRun(RunConditions conditions, boolean inRecords, List<Detail> details) {}

  private record Obstacle(State state, String reason) {}

  /**
   * Reruns a job under simulated cluster conditions, and returns its verdict with the result of
   * each condition added.
   *
   * @param plain the verdict on the run without any condition
   */
  public Verdict rehearse(Verdict plain) throws IOException {
    Optional<Obstacle> obstacle = obstacle(plain);
    if (obstacle.isPresent()) {
      return plain.rehearsed(
          none(obstacle.get().state(), obstacle.get().reason()), List.of(), List.of(), false);
    }
    try (ConditionRunner runner = new ConditionRunner(engine, plain)) {
      return rehearse(plain, runner);
    }
  }

  private Verdict rehearse(Verdict plain, ConditionRunner runner) throws IOException {
    JobPlan plan = plain.plan();
    Baseline baseline = runner.baseline();
    CombinedRuns combined = new CombinedRuns(runner, options);
    List<ConditionResult> results;
    Optional<Map.Entry<Combination, ComparedRun>> suspect = combined.suspect();
    if (suspect.isEmpty()) {
      results = combined.results();
    } else {
      SingleRuns singly = new SingleRuns(runner, options, suspect.get().getKey());
      results = Blame.assign(singly.run());
      if (!singly.differedAgain() && runner.stopShortCuts()) {
        // The conditions changed the job's result together, but no later run reproduced that.
        // State left in the reused JVM may have hidden the difference, so try again in new JVMs.
        singly = new SingleRuns(runner, options, suspect.get().getKey());
        results = Blame.assign(singly.run());
      }
      // Run the job once more without conditions, to see whether its output changes by itself.
      // This comes last, so that as much time as possible has passed for output that depends
      // on the clock.
      ComparedRun again = runner.run("plain", RunConditions.PLAIN);
      Optional<Difference> fromItself =
          again.differs() ? again.difference() : singly.unexplained(suspect.get().getValue());
      if (fromItself.isPresent()) {
        return unrepeatable(
            plain,
            (again.differs() ? again : suspect.get().getValue()).outcome(),
            fromItself.get());
      }
    }
    List<Finding> findings =
        results.stream().flatMap(result -> Stream.ofNullable(result.finding())).toList();
    boolean checkedOtherwise =
        plain.compared() || plan.expect().checksEmptyOutput() || baseline.hasCounters();
    if (findings.isEmpty() && !baseline.hasRecords() && !checkedOtherwise) {
      return withoutRecords(plain, Unchecked.noRecords(plan, plain.outcome()));
    }
    if (findings.isEmpty() && baseline.isAllUnsettled()) {
      return withoutRecords(plain, Unchecked.onlyBinaryFiles(baseline.unsettledFiles().get(0)));
    }
    return conclude(plain, results, baseline);
  }

  /**
   * Adds the result of each cluster condition to the job's verdict, with warnings about anything
   * that the comparisons tolerated or could not check.
   */
  private Verdict conclude(Verdict plain, List<ConditionResult> cells, Baseline baseline) {
    Optional<Finding> itemOrder =
        baseline
            .itemOrder()
            .map(ItemOrder::warning)
            .filter(warning -> !plain.plan().allowed().contains(warning.id()));
    List<ConditionResult> results =
        itemOrder.map(warning -> ItemOrder.shownIn(cells, warning)).orElse(cells);
    List<Finding> findings = new ArrayList<>();
    results.stream().map(ConditionResult::finding).filter(Objects::nonNull).forEach(findings::add);
    itemOrder
        .filter(warning -> findings.stream().noneMatch(other -> other.id().equals(warning.id())))
        .ifPresent(findings::add);
    if (findings.stream().noneMatch(Finding::fails)
        && !baseline.unsettledFiles().isEmpty()
        && !plain.plan().allowed().contains(Unchecked.NOT_COMPARED)) {
      findings.add(Unchecked.binaryFiles(baseline.unsettledFiles()));
    }
    boolean survivesRetries =
        results.stream()
            .anyMatch(
                cell -> cell.name().equals(Condition.RETRIES.id()) && cell.state() == State.SAME);
    return (survivesRetries
            ? plain.without(FaultFinder.OUTSIDE_COMMITTER, engine.failsOnWarning())
            : plain)
        .rehearsed(results, findings, baseline.notes(), engine.failsOnWarning());
  }

  /**
   * Announces the run of {@link #tryPackaged} for the first job, if the project probably needs that
   * run.
   */
  public void expectPackaged(JobPlan first) throws IOException {
    if (engine.libraries().packagingMayMatter()) {
      Optional<PackagedJob> job =
          engine
              .libraries()
              .packaged(first, Outcome.without(Duration.ZERO, new DriverEnd.Exited(0)));
      if (job.isPresent()) {
        engine.expectRerun(
            job.get().launching(Variant.of(first).under(options.isolated(Condition.PACKAGED))));
      }
    }
  }

  /**
   * Reruns the job from its jar, without simulating any other cluster condition. Does nothing if
   * running from the jar could not change the job's result.
   */
  public Verdict tryPackaged(Verdict plain) throws IOException {
    if (!engine.libraries().packagingMatters(plain.plan(), plain.outcome())) {
      return plain;
    }
    Optional<ConditionResult> skipped =
        plain.plan().allowed().contains(Condition.PACKAGED.id())
            ? Optional.of(ConditionText.leftOut(Condition.PACKAGED, plain.plan()))
            : obstacle(plain)
                .map(
                    why ->
                        ConditionResult.without(
                            Condition.PACKAGED.id(), why.state(), why.reason()));
    if (skipped.isPresent()) {
      return plain.rehearsed(List.of(skipped.get()), List.of(), List.of(), false);
    }
    try (ConditionRunner runner = new ConditionRunner(engine, plain)) {
      return conclude(plain, List.of(packaged(runner)), runner.baseline());
    }
  }

  /**
   * Reruns a job under simulated cluster conditions, and returns the first run whose result differs
   * from that of the run without conditions. It does not work out which condition is to blame.
   */
  public Optional<DifferingRun> firstDifference(Verdict plain) throws IOException {
    if (obstacle(plain).isPresent()) {
      return Optional.empty();
    }
    try (ConditionRunner runner = new ConditionRunner(engine, plain)) {
      return new CombinedRuns(runner, options)
          .suspect()
          .map(Map.Entry::getValue)
          .map(
              run ->
                  new DifferingRun(
                      run.conditions(),
                      run.difference().orElseThrow().inRecords(),
                      run.difference().orElseThrow().details()));
    }
  }

  /**
   * Returns whether a problem that was found earlier can be reproduced with the job's current
   * input. Reruns the job under the same cluster conditions, and checks that they have the same
   * kind of effect: changed output, or a failure.
   */
  public boolean differsLike(DifferingRun earlier, Verdict plain) throws IOException {
    if (obstacle(plain).isPresent()) {
      return false;
    }
    try (ConditionRunner runner = new ConditionRunner(engine, plain)) {
      return runner
          .run("again", earlier.conditions())
          .difference()
          .filter(difference -> difference.inRecords() == earlier.inRecords())
          .isPresent();
    }
  }

  private ConditionResult packaged(ConditionRunner runner) throws IOException {
    String id = Condition.PACKAGED.id();
    List<Condition> alone = List.of(Condition.PACKAGED);
    boolean isolated = !runner.plan().allowed().contains(Condition.ISOLATION.id());
    ComparedRun run =
        runner.run(
            id,
            isolated
                ? options.isolated(Condition.PACKAGED)
                : options.sharingClasses(Condition.PACKAGED));
    // The output changed when the job ran from its jar. Run the job again to see whether its
    // output also changes by chance. If so, the jar is not to blame, and the job must not
    // fail.
    if (run.differs()
        && run.outcome().ranThrough()
        && (runner.run("plain", RunConditions.PLAIN).differs()
            || !runner.run(id, run.conditions()).differs()
            || runner.run("plain", RunConditions.PLAIN).differs())) {
      return new ConditionResult(
          id,
          State.INCONCLUSIVE,
          "the job succeeded, but its output changes from run to run and cannot be compared",
          run.outcome().time(),
          null);
    }
    if (run.differs() && isolated) {
      // The run from the jar also gave each task its own static fields. Do not blame the jar
      // if separate static fields change the job's result even without the jar.
      List<Condition> isolation = List.of(Condition.ISOLATION);
      ComparedRun loose =
          runner.run(Condition.ISOLATION.id(), options.isolated(Condition.ISOLATION));
      if (loose.differs() && loose.distortion(Condition.ISOLATION).isEmpty()) {
        run = runner.run(id, options.sharingClasses(Condition.PACKAGED));
        if (!run.differs()) {
          return runner.judge(
              id,
              isolation,
              loose,
              runner.effect(Condition.PACKAGED, 1),
              run.outcome().time(),
              options);
        }
      }
    }
    return runner.judge(
        id, alone, run, runner.effect(Condition.PACKAGED, 1), run.outcome().time(), options);
  }

  private static Optional<Obstacle> obstacle(Verdict plain) {
    if (plain.plan().expect().failure() != null) {
      return Optional.of(new Obstacle(State.NOT_APPLICABLE, "the job is expected to fail"));
    }
    if (!plain.outcome().succeeded()
        || !FaultFinder.failing(plain.plan(), plain.outcome()).isEmpty()) {
      return Optional.of(new Obstacle(State.NOT_TRIED, "the job's first run failed"));
    }
    return plain
        .outcome()
        .outsideChange()
        .map(
            change ->
                new Obstacle(
                    State.NOT_APPLICABLE, "the job is not run again, because it " + change));
  }

  private Verdict unrepeatable(Verdict plain, Outcome again, Difference difference)
      throws IOException {
    Unrepeatable runs = new Unrepeatable(plain.plan(), engine.classPath(), plain.outcome(), again);
    List<Finding> findings =
        plain.plan().allowed().contains(Unrepeatable.ID)
            ? List.of()
            : List.of(runs.inRehearsal(difference.details()));
    return (findings.isEmpty() ? plain : runs.withoutTheSameCause(plain, engine.failsOnWarning()))
        .rehearsed(
            none(State.NOT_TRIED, "the output changes from run to run, even without any condition"),
            findings,
            List.of(),
            engine.failsOnWarning());
  }

  /**
   * Returns the verdict for a job that wrote no records to compare, with a message that says so.
   * The message is omitted if the job runs only to produce another job's input.
   */
  private Verdict withoutRecords(Verdict plain, Finding unchecked) {
    boolean said =
        plain.findings().stream().anyMatch(finding -> finding.id().equals(unchecked.id()));
    return plain.rehearsed(
        none(State.NOT_TRIED, "there are no records to compare"),
        engine.isSelected(plain.plan()) && !said ? List.of(unchecked) : List.of(),
        List.of(),
        engine.failsOnWarning());
  }

  private List<ConditionResult> none(State state, String reason) {
    return options.names().stream()
        .map(name -> ConditionResult.without(name, state, reason))
        .toList();
  }
}
