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
 * Finds the cluster condition to blame after a {@link Combination} of conditions has changed a
 * job's result. Runs the job under each condition separately, and finally under all the conditions
 * that were harmless on their own.
 */
final class SingleRuns {
  private final ConditionRunner runner;
  private final RehearsalOptions options;
  private final Combination suspect;

  /**
   * The cluster conditions that did not change the job's result when tried separately. This
   * includes conditions that never took effect, because they may still take effect when combined
   * with others.
   */
  private final Set<Condition> harmless = EnumSet.noneOf(Condition.class);

  private Optional<Difference> byChance = Optional.empty();
  private boolean differedAgain;

  /**
   * Prepares to run one job under each cluster condition separately.
   *
   * @param suspect the group of conditions that together changed the job's result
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
   * Returns a change in the job's result that happened by chance, if there was one. A change counts
   * as chance if no later run reproduced it, or if the cluster condition under test never took
   * effect.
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
    // No single condition changes the job's result, but several together may. Find a minimal
    // set: remove each condition in turn, and leave it out if the result still differs.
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
   * Runs the job under the chosen cluster conditions. Each task also gets its own static fields,
   * but only if separate static fields are known not to change the job's result. Otherwise a bug
   * with static fields would hide the job's other bugs.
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
