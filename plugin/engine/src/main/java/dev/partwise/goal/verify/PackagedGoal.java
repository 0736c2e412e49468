package dev.partwise.goal.verify;

import dev.partwise.check.Checks;
import dev.partwise.check.ConditionResult;
import dev.partwise.check.Verdict;
import dev.partwise.goal.Goal;
import dev.partwise.goal.JobEngine;
import dev.partwise.goal.rehearse.Rehearsal;
import dev.partwise.goal.rehearse.RehearsalOptions;
import dev.partwise.protocol.Condition;
import dev.partwise.report.ConsoleReport;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/** Checks each job, and also runs the job from its packaged jar if that could change the result. */
public record PackagedGoal(RehearsalOptions options) implements Goal {
  @Override
  public List<Verdict> run(JobEngine engine, ConsoleReport console) throws IOException {
    Rehearsal rehearsal = new Rehearsal(engine, options);
    rehearsal.expectPackaged(engine.plans().get(0));
    List<Verdict> verdicts =
        new ArrayList<>(engine.checkEach(engine.plans(), rehearsal::tryPackaged, console::job));
    if (verdicts.stream().anyMatch(verdict -> !verdict.conditions().isEmpty())) {
      ConditionResult needless =
          ConditionResult.without(
              Condition.PACKAGED.id(),
              ConditionResult.State.NOT_APPLICABLE,
              "the job uses no library that Hadoop has in another version");
      verdicts.replaceAll(
          verdict ->
              verdict.conditions().isEmpty()
                  ? verdict.rehearsed(List.of(needless), List.of(), List.of(), false)
                  : verdict);
    }
    return verdicts;
  }

  @Override
  public Checks checks() {
    return VerifyGoal.CHECKS;
  }
}
