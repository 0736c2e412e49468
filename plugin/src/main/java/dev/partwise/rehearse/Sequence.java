package dev.partwise.rehearse;

import dev.partwise.check.ConditionResult;
import dev.partwise.check.ConditionResult.State;
import dev.partwise.model.Condition;
import dev.partwise.model.Finding;
import dev.partwise.model.JobPlan;
import dev.partwise.model.Observation;
import dev.partwise.model.Trial;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** Takes one job through isolation, then each other condition on top of it, then all together. */
final class Sequence {
  private static final Set<Condition> TWO_WAYS =
      EnumSet.of(Condition.COMBINER, Condition.ENVIRONMENT);

  /** Fresh objects would hide what the other conditions show, and the environment only warns. */
  private static final Set<Condition> NEVER_TOGETHER =
      EnumSet.of(Condition.ISOLATION, Condition.FRESH_OBJECTS, Condition.ENVIRONMENT);

  private final JobPlan plan;
  private final RehearsalOptions options;
  private final Trials trials;

  /** The conditions that changed nothing alone. One that took no effect may do so in company. */
  private final Set<Condition> harmless = EnumSet.noneOf(Condition.class);

  private Optional<Difference> unexplained = Optional.empty();

  Sequence(JobPlan plan, RehearsalOptions options, Trials trials) {
    this.plan = plan;
    this.options = options;
    this.trials = trials;
  }

  /** Returns the names of the results, in their order. */
  static List<String> names(RehearsalOptions options) {
    List<String> names = new ArrayList<>(conditions(options).stream().map(Condition::id).toList());
    if (names.size() > 2) {
      names.add(ConditionResult.TOGETHER);
    }
    return names;
  }

  List<ConditionResult> run() throws IOException {
    List<ConditionResult> results = new ArrayList<>();
    for (Condition condition : conditions(options)) {
      results.add(alone(condition));
    }
    if (names(options).contains(ConditionResult.TOGETHER)) {
      results.add(together());
    }
    return results;
  }

  /** Returns the runs that a sound job needs. Those for the environment come last. */
  List<RunsAhead.Series> likelyRuns() {
    List<Condition> tried =
        conditions(options).stream().filter(each -> !plan.allowed().contains(each.id())).toList();
    if (!tried.contains(Condition.ISOLATION)) {
      return List.of();
    }
    List<RunsAhead.Series> runs = new ArrayList<>();
    for (Condition condition : tried) {
      Trial trial = trial(List.of(condition), true, false);
      if (ruledOut(condition).isEmpty()) {
        runs.add(
            new RunsAhead.Series(
                condition.id(),
                TWO_WAYS.contains(condition)
                    ? List.of(trial, trial(List.of(condition), true, true))
                    : List.of(trial)));
      }
    }
    List<Condition> together =
        tried.stream().filter(each -> !NEVER_TOGETHER.contains(each)).toList();
    if (together.size() > 1) {
      int last = runs.size() - (tried.contains(Condition.ENVIRONMENT) ? 1 : 0);
      runs.add(
          last,
          new RunsAhead.Series(ConditionResult.TOGETHER, List.of(trial(together, true, false))));
    }
    return runs;
  }

  /** Returns how a run differed although its condition did nothing, which only chance explains. */
  Optional<Difference> unexplained() {
    return unexplained;
  }

  private ConditionResult alone(Condition condition) throws IOException {
    String id = condition.id();
    if (plan.allowed().contains(id)) {
      return ConditionResult.without(id, State.ALLOWED, "by <allow>");
    }
    if (condition == Condition.RETRIES && !harmless.contains(Condition.ISOLATION)) {
      // A dead attempt's statics would survive, as they do on no cluster.
      return ConditionResult.without(id, State.NOT_TRIED, "it needs isolation");
    }
    Optional<String> ruledOut = ruledOut(condition);
    if (ruledOut.isPresent()) {
      harmless.add(condition);
      return ConditionResult.without(id, State.NOT_APPLICABLE, ruledOut.get());
    }
    Trials.Result result = trials.run(id, trial(List.of(condition), false));
    Duration time = result.outcome().time();
    Optional<Observation.Effect> effect = result.effectOf(condition);
    long count = effect.map(Observation.Effect::count).orElse(0L);
    boolean idle = count == 0 && (result.difference().isEmpty() || result.outcome().succeeded());
    if (idle) {
      harmless.add(condition);
      unexplained = unexplained.or(result::difference);
      String obstacle = effect.map(Observation.Effect::obstacle).orElse("no task ran");
      return new ConditionResult(id, State.NOT_APPLICABLE, obstacle, time, null);
    }
    if (TWO_WAYS.contains(condition) && result.difference().isEmpty()) {
      result = trials.run(id, trial(List.of(condition), true));
      time = time.plus(result.outcome().time());
    }
    if (result.difference().isEmpty()) {
      harmless.add(condition);
    }
    return judge(id, List.of(condition), result, ConditionText.effect(condition, count), time);
  }

  private ConditionResult together() throws IOException {
    String name = ConditionResult.TOGETHER;
    List<Condition> culprits =
        harmless.stream().filter(each -> !NEVER_TOGETHER.contains(each)).toList();
    if (culprits.size() < 2) {
      return ConditionResult.without(
          name, State.NOT_APPLICABLE, "fewer than two conditions are left");
    }
    Trials.Result result = trials.run(name, trial(culprits, false));
    String remark =
        result.effective().stream().map(Condition::id).collect(Collectors.joining(", "));
    Duration time = result.outcome().time();
    // Drop each condition that the difference does without. None causes it alone.
    for (Condition suspect : culprits) {
      if (result.difference().isPresent() && culprits.size() > 2) {
        List<Condition> fewer = culprits.stream().filter(each -> each != suspect).toList();
        Trials.Result without = trials.run(name + "-without-" + suspect.id(), trial(fewer, false));
        time = time.plus(without.outcome().time());
        if (without.difference().isPresent()) {
          culprits = fewer;
          result = without;
        }
      }
    }
    return judge(name, culprits, result, remark, time);
  }

  private ConditionResult judge(
      String name, List<Condition> culprits, Trials.Result result, String remark, Duration time) {
    if (result.difference().isEmpty()) {
      return new ConditionResult(name, State.SAME, remark, time, null);
    }
    for (Condition culprit : culprits) {
      Optional<String> distortion = result.effectOf(culprit).map(Observation.Effect::distortion);
      if (distortion.isPresent()) {
        return new ConditionResult(name, State.NOT_APPLICABLE, distortion.get(), time, null);
      }
    }
    String id = culprits.stream().map(Condition::id).collect(Collectors.joining("+"));
    Finding finding =
        ConditionText.finding(
            id,
            culprits,
            result,
            new LikelyCause(trials.plain(), result),
            options.command(plan, culprits));
    return new ConditionResult(name, State.DIFFERS, remark, time, finding);
  }

  /** A job that differs under isolation goes on without it, so that its other faults show too. */
  private Trial trial(List<Condition> chosen, boolean opposite) {
    return trial(chosen, harmless.contains(Condition.ISOLATION), opposite);
  }

  private Trial trial(List<Condition> chosen, boolean isolated, boolean opposite) {
    Set<Condition> conditions = EnumSet.copyOf(chosen);
    if (isolated) {
      conditions.add(Condition.ISOLATION);
    }
    return new Trial(conditions, options.seed(), opposite, false);
  }

  private Optional<String> ruledOut(Condition condition) {
    return trials.plain().observations(Observation.RuledOut.class).stream()
        .filter(ruledOut -> ruledOut.condition() == condition)
        .map(Observation.RuledOut::obstacle)
        .findFirst();
  }

  private static Set<Condition> conditions(RehearsalOptions options) {
    Set<Condition> conditions = EnumSet.of(Condition.ISOLATION);
    conditions.addAll(options.conditions());
    return conditions;
  }
}
