package dev.partwise.goal.rehearse;

import static java.util.Objects.requireNonNull;

import dev.partwise.check.ConditionResult;
import dev.partwise.check.ConditionResult.State;
import dev.partwise.job.JobPlan;
import dev.partwise.protocol.Condition;
import dev.partwise.protocol.RunConditions;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * Runs a job under each {@link Combination} of conditions, and stops at the first run that differs
 * from the plain run. If no run differs, the job has passed its rehearsal.
 */
final class CombinedRuns {
  private final ConditionRunner runner;
  private final JobPlan plan;
  private final RehearsalOptions options;
  private final Set<Condition> tried;
  private final Map<Combination, ComparedRun> runs = new EnumMap<>(Combination.class);

  CombinedRuns(ConditionRunner runner, RehearsalOptions options) throws IOException {
    this.runner = runner;
    this.plan = runner.plan();
    this.options = options;
    this.tried = options.withIsolation();
    tried.removeIf(condition -> plan.allowed().contains(condition.id()));
    boolean isolated = tried.contains(Condition.ISOLATION);
    if (!isolated) {
      tried.remove(Condition.RETRIES);
    }
    Map<Combination, RunConditions> all = new EnumMap<>(Combination.class);
    for (Combination combination : Combination.values()) {
      RunConditions conditions =
          options.conditions(combination.among(tried), isolated, combination.isOpposite());
      if (appliesSomething(combination) && !all.containsValue(conditions)) {
        all.put(combination, conditions);
      }
    }
    runAll(all);
  }

  private void runAll(Map<Combination, RunConditions> all) throws IOException {
    for (Map.Entry<Combination, RunConditions> run : all.entrySet()) {
      runner.startEarly(run.getKey().folder(), run.getValue());
    }
    for (Map.Entry<Combination, RunConditions> run : all.entrySet()) {
      if (suspect().isEmpty() && (run.getKey() != Combination.NO_COMBINER || hasCombined())) {
        runs.put(run.getKey(), runner.run(run.getKey().folder(), run.getValue()));
      }
    }
    runner.dropEarlyRuns();
    for (Combination combination : all.keySet()) {
      runner.discard(combination.folder());
    }
  }

  /** Returns the combination whose run differs from the plain run, together with that run. */
  Optional<Map.Entry<Combination, ComparedRun>> suspect() {
    return runs.entrySet().stream().filter(run -> run.getValue().differs()).findFirst();
  }

  /**
   * Returns the result of each condition, for a job in which no run differed. The total time of the
   * runs is divided evenly among the conditions.
   */
  List<ConditionResult> results() {
    List<String> names = options.names();
    Duration share =
        runs.values().stream()
            .map(run -> run.outcome().time())
            .reduce(Duration.ZERO, Duration::plus)
            .dividedBy(names.size());
    List<ConditionResult> results = new ArrayList<>();
    options.withIsolation().forEach(condition -> results.add(of(condition, share)));
    if (names.contains(ConditionResult.TOGETHER)) {
      results.add(
          Combination.TOGETHER.among(tried).size() < 2
              ? ConditionText.tooFewLeft()
              : new ConditionResult(
                  ConditionResult.TOGETHER,
                  State.SAME,
                  ConditionText.ids(
                      requireNonNull(runs.get(Combination.TOGETHER)).effective(), ", "),
                  share,
                  null));
    }
    return results;
  }

  private boolean appliesSomething(Combination combination) {
    // Isolation is normally tested as part of the other conditions' runs. If there are no such
    // runs, it needs its own.
    return !combination.among(tried).isEmpty()
        || (combination == Combination.TOGETHER
            && tried.contains(Condition.ISOLATION)
            && Set.of(Condition.ISOLATION, Condition.PACKAGED).containsAll(tried));
  }

  private boolean hasCombined() {
    return runs.values().stream().anyMatch(run -> run.count(Condition.COMBINER) > 0);
  }

  /**
   * Returns the result of one condition. Reports the smallest count among the condition's runs,
   * because other conditions add tasks and so inflate the count.
   */
  private ConditionResult of(Condition condition, Duration time) {
    if (!tried.contains(condition)) {
      return ConditionText.leftOut(condition, plan);
    }
    List<ComparedRun> under =
        runs.values().stream().filter(run -> run.conditions().has(condition)).toList();
    Optional<Long> count =
        under.stream().map(run -> run.count(condition)).filter(each -> each > 0).min(Long::compare);
    return count.isPresent()
        ? runner.judge(
            condition.id(),
            List.of(condition),
            under.get(0),
            runner.effect(condition, count.get()),
            time,
            options)
        : under.get(0).withoutEffect(condition, time);
  }
}
