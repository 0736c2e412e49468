package dev.partwise.goal.rehearse;

import static dev.partwise.protocol.Condition.ISOLATION;
import static dev.partwise.protocol.Condition.RETRIES;
import static dev.partwise.protocol.Condition.SPLITS;
import static dev.partwise.protocol.Condition.VALUE_ORDER;
import static org.assertj.core.api.Assertions.assertThat;

import dev.partwise.check.Checks;
import dev.partwise.check.ConditionResult;
import dev.partwise.check.Verdict;
import dev.partwise.check.WithSampleRun;
import dev.partwise.goal.JobEngine;
import dev.partwise.goal.ScriptedRunner;
import dev.partwise.job.JobPlan;
import dev.partwise.protocol.Condition;
import dev.partwise.protocol.Finding;
import dev.partwise.protocol.Observation;
import dev.partwise.protocol.RunConditions;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import org.junit.jupiter.api.Test;

class CombinedRunsTest extends WithSampleRun {
  private final List<RunConditions> runs = new ArrayList<>();

  @Test
  void aSoundJobRunsEachCombinationOnceOnTopOfIsolation() throws IOException {
    assertThat(rehearse("splits,value-order,retries", under -> false).findings()).isEmpty();

    assertThat(runs)
        .map(RunConditions::applied)
        .containsExactly(
            Set.of(ISOLATION, SPLITS, VALUE_ORDER, RETRIES),
            Set.of(ISOLATION, VALUE_ORDER),
            Set.of(ISOLATION, SPLITS));
  }

  @Test
  void withoutIsolationNoAttemptIsRetried() throws IOException {
    run.allowed = Set.of("isolation");

    Verdict verdict = rehearse("splits,retries", under -> false);

    assertThat(runs).map(RunConditions::applied).containsExactly(Set.of(SPLITS));
    assertThat(verdict.conditions())
        .map(ConditionResult::remark)
        .contains("the job must first pass under isolation");
  }

  @Test
  void twoConditionsThatOnlyDoHarmTogetherAreBlamedWithoutTheThird() throws IOException {
    Verdict verdict =
        rehearse("splits,value-order,retries", under -> under.has(SPLITS) && under.has(RETRIES));

    assertThat(verdict.findings()).map(Finding::id).containsExactly("splits+retries");
  }

  @Test
  void anotherEnvironmentOnlyWarnsAndNamesTheZoneThatDiffered() throws IOException {
    Verdict verdict =
        rehearse("environment", under -> under.has(Condition.ENVIRONMENT) && under.opposite());

    assertThat(verdict.failed()).isFalse();
    assertThat(verdict.findings())
        .singleElement()
        .extracting(Finding::what)
        .asString()
        .contains("GMT-12:00");
  }

  private Verdict rehearse(String conditions, Predicate<RunConditions> differs) throws IOException {
    Verdict plain = run.output("part", "a\t1\n").check(Checks.of());
    JobEngine engine =
        ScriptedRunner.engine(
            run.plan(),
            variant -> {
              RunConditions under = variant.conditions();
              runs.add(under);
              return run.output("part", differs.test(under) ? "a\t2\n" : "a\t1\n")
                  .outcome()
                  .with(
                      under.applied().stream()
                          .map(each -> new Observation.Effect(each, 1, null, null))
                          .toList());
            });
    return new Rehearsal(
            engine,
            new RehearsalOptions(RehearsalOptions.parseConditions(conditions), 1, JobPlan::id))
        .rehearse(plain);
  }
}
