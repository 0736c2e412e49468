package dev.partwise.goal.rehearse;

import dev.partwise.check.ConditionResult;
import dev.partwise.check.ConditionResult.State;
import dev.partwise.protocol.Condition;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * Finds what is to blame once a {@link Combination} has differed. It takes the job through
 * isolation, then each other condition on top of it, and then those together that did no harm
 * alone.
 */
final class SingleRuns {
  private final ConditionRunner runner;
  private final RehearsalOptions options;
  private final Combination suspect;

  /** The conditions that changed nothing alone. One that took no effect may do so in company. */
  private final Set<Condition> harmless = EnumSet.noneOf(Condition.class);

  private Optional<Difference> byChance = Optional.empty();
  private boolean differedAgain;

  /** Takes the combination that has differed. */
  SingleRuns(ConditionRunner runner, RehearsalOptions options, Combination suspect) {
    this.runner = runner;
    this.options = options;
    this.suspect = suspect;
  }

  List<ConditionResult> run() throws IOException {
    List<ConditionResult> results = new ArrayList<>();
    for (Condition condition : options.withIsolation()) {
      results.add(alone(condition));
    }
    if (options.names().contains(ConditionResult.TOGETHER)) {
      results.add(inCompany());
    }
    return results;
  }

  boolean differedAgain() {
    return differedAgain;
  }

  /**
   * Returns a difference that no condition explains: it did nothing, or the same run was right
   * later.
   */
  Optional<Difference> unexplained(ComparedRun combined) {
    return differedAgain ? byChance : byChance.or(combined::difference);
  }

  private ConditionResult alone(Condition condition) throws IOException {
    String id = condition.id();
    if (runner.plan().allowed().contains(id)
        || (condition == Condition.RETRIES && !harmless.contains(Condition.ISOLATION))) {
      return ConditionText.leftOut(condition, runner.plan());
    }
    ComparedRun run = run(id, List.of(condition), false);
    Duration time = run.outcome().time();
    long count = run.count(condition);
    if (count == 0 && (!run.differs() || run.outcome().succeeded())) {
      harmless.add(condition);
      byChance = byChance.or(run::difference);
      return new ConditionResult(id, State.NOT_APPLICABLE, run.obstacle(condition), time, null);
    }
    if (Combination.hasOpposite(condition) && !run.differs()) {
      run = run(id, List.of(condition), true);
      time = time.plus(run.outcome().time());
    }
    if (!run.differs()) {
      harmless.add(condition);
    }
    return runner.judge(
        id, List.of(condition), run, runner.effect(condition, count), time, options);
  }

  private ConditionResult inCompany() throws IOException {
    ConditionResult result = together(Combination.TOGETHER);
    return differedAgain || suspect == Combination.TOGETHER ? result : together(suspect);
  }

  private ConditionResult together(Combination combination) throws IOException {
    String name = ConditionResult.TOGETHER;
    List<Condition> all = combination.among(harmless);
    if (all.size() < 2) {
      return ConditionText.tooFewLeft();
    }
    ComparedRun run = run(name, all, combination.isOpposite());
    String remark = ConditionText.ids(run.effective(), ", ");
    Duration time = run.outcome().time();
    List<Condition> culprits = all;
    // Drop each condition that the difference does without. None causes it alone.
    for (Condition left : all) {
      if (run.differs() && culprits.size() > 2) {
        List<Condition> fewer = culprits.stream().filter(each -> each != left).toList();
        ComparedRun without = run(name + "-without-" + left.id(), fewer, combination.isOpposite());
        time = time.plus(without.outcome().time());
        if (without.differs()) {
          culprits = fewer;
          run = without;
        }
      }
    }
    return runner.judge(name, culprits, run, remark, time, options);
  }

  /** A job that differs under isolation goes on without it, so that its other faults show too. */
  private ComparedRun run(String name, List<Condition> chosen, boolean opposite)
      throws IOException {
    ComparedRun run =
        runner.run(
            name, options.conditions(chosen, harmless.contains(Condition.ISOLATION), opposite));
    differedAgain |= run.differs();
    return run;
  }
}
