package dev.partwise.goal.rehearse;

import static org.assertj.core.api.Assertions.assertThat;

import dev.partwise.check.Checks;
import dev.partwise.check.Verdict;
import dev.partwise.check.WithSampleRun;
import dev.partwise.goal.JobEngine;
import dev.partwise.goal.ScriptedRunner;
import dev.partwise.job.JobPlan;
import dev.partwise.job.Variant;
import dev.partwise.protocol.Condition;
import dev.partwise.protocol.Finding;
import dev.partwise.protocol.Observation;
import dev.partwise.protocol.Outcome;
import dev.partwise.protocol.RunConditions;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Nothing is reported from a run in a used JVM unless a run in a new one shows it too. */
class ProvisionalRunsTest extends WithSampleRun {
  private static final String PLAIN = "a\tx,y,z\n";

  private final List<String> runs = new ArrayList<>();

  @Test
  void runsThatAgreeNeedNoNewJvm() throws IOException {
    assertThat(rehearse(PLAIN, "b\tnever read\n").findings()).isEmpty();
    assertThat(runs).containsExactly("used", "used");
  }

  @Test
  void aDifferenceThatANewJvmDoesNotShowEndsTheShortCuts() throws IOException {
    assertThat(rehearse("a\tother\n", PLAIN).findings()).isEmpty();
    assertThat(runs).containsExactly("used", "new", "new");
  }

  @Test
  void aWarningIsConfirmedToo() throws IOException {
    assertThat(rehearse("a\tz,y,x\n", PLAIN).findings()).isEmpty();
    assertThat(rehearse("a\tz,y,x\n", "a\tz,y,x\n").findings())
        .map(Finding::id)
        .containsExactly("value-order");
  }

  @Test
  void theFindingShowsTheRecordsOfTheNewJvm() throws IOException {
    assertThat(rehearse("a\tstale\n", "a\tfresh\n").findings().toString())
        .contains("fresh")
        .doesNotContain("stale");
  }

  @Test
  void singleRunsThatShowNothingInAUsedJvmAreMadeAgainBeforeTheJobIsCalledUnrepeatable()
      throws IOException {
    Verdict plain = run.output("part", PLAIN).check(Checks.of());
    JobEngine engine =
        ScriptedRunner.engine(
            run.plan(),
            variant -> outcome("new", variant, "a\tother\n"),
            variant ->
                outcome("used", variant, runs.isEmpty() ? "a\tother\n" : PLAIN)
                    .with(List.of(new Observation.Provisional())));

    assertThat(rehearse(engine, plain).findings()).map(Finding::id).containsExactly("value-order");
  }

  private Verdict rehearse(String inAUsedJvm, String inANewJvm) throws IOException {
    Verdict plain = run.output("part", PLAIN).check(Checks.of());
    JobEngine engine =
        ScriptedRunner.engine(
            run.plan(),
            variant -> outcome("new", variant, inANewJvm),
            variant ->
                outcome("used", variant, inAUsedJvm).with(List.of(new Observation.Provisional())));
    return rehearse(engine, plain);
  }

  private static Verdict rehearse(JobEngine engine, Verdict plain) throws IOException {
    return new Rehearsal(
            engine,
            new RehearsalOptions(
                RehearsalOptions.parseConditions("value-order,fresh-objects"), 1, JobPlan::id))
        .rehearse(plain);
  }

  private Outcome outcome(String jvm, Variant variant, String reordered) throws IOException {
    runs.add(jvm);
    RunConditions under = variant.conditions();
    return run.output("part", under.has(Condition.VALUE_ORDER) ? reordered : PLAIN)
        .outcome()
        .with(
            under.applied().stream()
                .map(each -> new Observation.Effect(each, 1, null, null))
                .toList());
  }
}
