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
 * Runs a job under each {@link Combination} of simulated cluster conditions. Stops at the first run
 * whose result differs from that of the run without conditions. If no run differs, the job has
 * passed.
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

  /**
   * Returns the group of cluster conditions that changed the job's result, together with the run
   * under that group. Returns empty if no group did.
   */
  Optional<Map.Entry<Combination, ComparedRun>> suspect() {
    return runs.entrySet().stream().filter(run -> run.getValue().differs()).findFirst();
  }

  /**
   * Returns the result of each cluster condition, for a job whose output no condition changed. The
   * conditions were tested together, so the total time is divided evenly among them.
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
    // The isolation condition (separate static fields for each task) is normally applied
    // along with the other conditions. If no other condition is tested, isolation needs a
    // run of its own.
    return !combination.among(tried).isEmpty()
        || (combination == Combination.TOGETHER
            && tried.contains(Condition.ISOLATION)
            && Set.of(Condition.ISOLATION, Condition.PACKAGED).containsAll(tried));
  }

  private boolean hasCombined() {
    return runs.values().stream().anyMatch(run -> run.count(Condition.COMBINER) > 0);
  }

  /**
   * Returns the result of one cluster condition, including how often it took effect. If it was part
   * of several runs, the smallest count is reported, because other conditions add tasks and so
   * inflate the count.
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
