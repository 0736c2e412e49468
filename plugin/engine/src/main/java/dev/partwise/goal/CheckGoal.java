package dev.partwise.goal;

import static java.util.Objects.requireNonNull;

import dev.partwise.check.Checks;
import dev.partwise.check.CompareWithExpected;
import dev.partwise.check.IfUnchecked;
import dev.partwise.check.RequireRecordsInOutput;
import dev.partwise.check.RequireRules;
import dev.partwise.check.Verdict;
import dev.partwise.report.ConsoleReport;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Runs each job once and checks its output. Used by {@code hadoop:run} and by each round of {@code
 * hadoop:watch}.
 *
 * @param known the results of earlier runs that are still valid, by job id. Those jobs are not run
 *     again, and each new result is added to this map.
 */
public record CheckGoal(Map<String, Verdict> known) implements Goal {
  /**
   * In this goal, a job only gets a note if it has neither an {@code expected/} folder nor
   * assertions on its output. It does not fail, because having neither is normal while a job is
   * being written.
   */
  public static final Checks CHECKS =
      Checks.of(
          RequireRecordsInOutput.beforeComparing(IfUnchecked.NOTE),
          new CompareWithExpected(),
          new RequireRules(IfUnchecked.NOTE));

  public CheckGoal() {
    this(new HashMap<>());
  }

  @Override
  public List<Verdict> run(JobEngine engine, ConsoleReport console) throws IOException {
    known.values().forEach(engine::accept);
    engine.checkEach(
        engine.plans().stream().filter(plan -> !known.containsKey(plan.id())).toList(),
        plain -> plain,
        verdict -> {
          console.job(verdict);
          known.put(verdict.plan().id(), verdict);
        });
    return engine.plans().stream().map(plan -> requireNonNull(known.get(plan.id()))).toList();
  }

  @Override
  public Checks checks() {
    return CHECKS;
  }
}
