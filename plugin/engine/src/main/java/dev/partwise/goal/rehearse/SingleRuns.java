package dev.partwise.goal.rehearse;

import dev.partwise.check.ConditionResult;
import dev.partwise.protocol.Condition;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * Finds the condition to blame after a {@link Combination} has differed from the plain run. Runs
 * the job under isolation, then under each other condition separately, and finally under all the
 * conditions that were harmless on their own.
 */
final class SingleRuns {
  private final ConditionRunner runner;
  private final RehearsalOptions options;
  private final Combination suspect;

  /**
   * The conditions that did not change the result on their own. This includes conditions that had
   * no effect at all, because they may have one in combination.
   */
  private final Set<Condition> harmless = EnumSet.noneOf(Condition.class);

  private Optional<Difference> byChance = Optional.empty();
  private boolean differedAgain;

  /**
   * Prepares the runs for one job.
   *
   * @param suspect the combination whose run differed from the plain run
   */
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
   * Returns a difference that no condition explains. Either it appeared under a condition that had
   * no effect, or it did not appear again when the run was repeated.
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
      return run.withoutEffect(condition, time);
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
    // No single condition causes the difference. Find a minimal set by dropping each condition
    // without which the run still differs.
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

  /**
   * Runs the job under the chosen conditions. Isolation is added only if the job has passed under
   * it, so that a bug with static fields does not hide the job's other bugs.
   */
  private ComparedRun run(String name, List<Condition> chosen, boolean opposite)
      throws IOException {
    ComparedRun run =
        runner.run(
            name, options.conditions(chosen, harmless.contains(Condition.ISOLATION), opposite));
    differedAgain |= run.differs();
    return run;
  }
}
