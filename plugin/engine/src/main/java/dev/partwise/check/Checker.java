package dev.partwise.check;

import dev.partwise.check.compare.ExpectedFolder;
import dev.partwise.check.failure.FaultFinder;
import dev.partwise.check.rule.CounterName;
import dev.partwise.check.rule.Rules;
import dev.partwise.job.JobPlan;
import dev.partwise.protocol.Condition;
import dev.partwise.protocol.Finding;
import dev.partwise.protocol.Outcome;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * Checks one run of a job and decides whether the job has passed. It applies the built-in checks,
 * the job's rules from the POM, and any extra checks of the current Maven goal.
 */
public final class Checker {

  static final String FAILS_ON_WARNING =
      "This job failed on a warning, because hadoop.failOnWarning is set.";

  private final Checks checks;
  private final boolean failOnWarning;

  public Checker(Checks checks, boolean failOnWarning) {
    this.checks = checks;
    this.failOnWarning = failOnWarning;
  }

  /** Returns the ids that may be listed in {@code <allow>}. */
  public static List<String> allowableIds() {
    List<String> ids = new ArrayList<>(FaultFinder.ids());
    ids.addAll(Condition.ids());
    ids.addAll(
        List.of(
            Unrepeatable.ID,
            PaddedText.ID,
            CounterName.ID,
            Unchecked.NOT_COMPARED,
            Finding.JAVA_TOO_NEW));
    return ids;
  }

  /** Whether any check needs the content of the output files, and not just their names. */
  public static boolean readsContent(JobPlan plan) {
    return plan.expect().failure() == null && (hasExpected(plan) || plan.expect().readsContent());
  }

  /** Whether this goal needs the content of the output files. Recording always needs it. */
  public boolean needsContent(JobPlan plan) {
    return checks.recordsOutput() || readsContent(plan);
  }

  public Verdict check(JobPlan plan, Outcome outcome) throws IOException {
    CheckedRun run = new CheckedRun(plan, outcome, failOnWarning);
    run.noteWhatIsLeftOut();
    run.addUnlessAllowed(FaultFinder.find(plan, outcome));
    run.addUnlessAllowed(PaddedText.find(run.output()));
    try {
      checkOutput(run);
    } catch (StackOverflowError e) {
      run.add(
          Finding.failure(
              "regex-too-deep",
              "A regular expression in <expect> overflowed the stack on a long line.",
              List.of(),
              "Rewrite it to repeat a character class such as [ab]* instead of a group such as (a|b)*."));
    }
    if (checks.offersShrinking() && !plan.onSample() && outcome.observed()) {
      ShrinkCommand.of(plan, "fails", List.of()).ifPresent(run::offerToShrink);
    }
    return run.verdict();
  }

  private void checkOutput(CheckedRun run) throws IOException {
    JobPlan plan = run.plan();
    Outcome outcome = run.outcome();
    if (plan.expect().failure() != null) {
      run.expectFailure(plan.expect().failure());
      return;
    }
    Optional<Finding> blind =
        run.hasFailure() ? Optional.empty() : Unchecked.nothingInSight(plan, outcome);
    if (blind.isPresent()) {
      run.add(blind.get());
    } else if (outcome.succeeded() || !run.hasFailure()) {
      run.addUnlessAllowed(Rules.check(plan, outcome, run.output(), needsContent(plan)));
      for (CheckStep step : checks.steps()) {
        if (step.settles(run)) {
          break;
        }
      }
    }
  }

  public static boolean hasExpected(JobPlan plan) {
    return plan.onSample() && new ExpectedFolder(plan.expectedFolder()).exists();
  }
}
