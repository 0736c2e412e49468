package dev.partwise.check;

import dev.partwise.check.compare.ExpectedFolder;
import dev.partwise.check.compare.Pairing;
import dev.partwise.check.compare.text.ScannedFile;
import dev.partwise.check.failure.FaultFinder;
import dev.partwise.check.rule.ExpectedFailure;
import dev.partwise.job.JobPlan;
import dev.partwise.protocol.Clue;
import dev.partwise.protocol.Detail;
import dev.partwise.protocol.Finding;
import dev.partwise.protocol.Observation;
import dev.partwise.protocol.Outcome;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A run that is being checked, with the findings and notes collected so far. */
public final class CheckedRun {
  private final JobPlan plan;
  private final Outcome outcome;
  private final boolean failOnWarning;
  private final List<ScannedFile> output;
  private final List<Finding> findings = new ArrayList<>();
  private final List<String> notes = new ArrayList<>();
  private @Nullable List<Pairing> compared;

  CheckedRun(JobPlan plan, Outcome outcome, boolean failOnWarning) throws IOException {
    this.plan = plan;
    this.outcome = outcome;
    this.failOnWarning = failOnWarning;
    this.output = ScannedFile.scan(outcome.files());
  }

  JobPlan plan() {
    return plan;
  }

  Outcome outcome() {
    return outcome;
  }

  List<ScannedFile> output() {
    return output;
  }

  ExpectedFolder expectedFolder() {
    return new ExpectedFolder(plan.expectedFolder());
  }

  boolean hasFailure() {
    return findings.stream().anyMatch(Finding::fails);
  }

  /** Whether the findings collected so far fail the build. */
  boolean fails() {
    return failOnWarning ? !findings.isEmpty() : hasFailure();
  }

  boolean isEmpty() {
    return output.stream().allMatch(ScannedFile::isEmpty);
  }

  void add(Finding finding) {
    findings.add(finding);
  }

  void addUnlessAllowed(List<Finding> found) {
    found.stream().filter(finding -> !plan.allowed().contains(finding.id())).forEach(findings::add);
  }

  void note(String text) {
    notes.add(text);
  }

  void comparedWithExpected(List<Pairing> pairings) {
    compared = pairings;
  }

  void expectFailure(Pattern cause) {
    ExpectedFailure.check(cause, outcome, findings);
  }

  void noteWhatIsLeftOut() {
    if (plan.input() instanceof JobPlan.Input.Overridden input && !input.leftOut().isEmpty()) {
      notes.add(noteOnOtherInput(input.leftOut()));
    }
    if (!outcome.observed()) {
      notes.add(
          "These checks only work in local mode, so they were skipped on the cluster: "
              + String.join(", ", FaultFinder.localOnly())
              + ".");
    }
    outcome.observations(Observation.CheckBroke.class).stream()
        .map(
            broke ->
                "Could not check "
                    + broke.check()
                    + ", because the check threw "
                    + broke.thrown().root()
                    + (broke.thrown().userFrame() == null
                        ? ""
                        : " at " + broke.thrown().userFrame()))
        .distinct()
        .forEach(notes::add);
  }

  /**
   * Adds a suggested {@code hadoop:shrink} command to the last failure that particular input
   * records caused. The command becomes part of that finding, so it also appears in the reports.
   */
  void offerToShrink(String command) {
    for (int last = findings.size() - 1; last >= 0; last--) {
      Finding finding = findings.get(last);
      if (finding.fails() && ShrinkCommand.couldExplain(finding, outcome)) {
        List<Detail> details = new ArrayList<>(finding.details());
        Stream.ofNullable(finding.advice()).map(Detail.Text::new).forEach(details::add);
        findings.set(
            last,
            Finding.failure(
                    finding.id(),
                    finding.what(),
                    details,
                    "To shrink the input to the few lines that cause this failure, and save them as a new test case:")
                .withCommand(command));
        return;
      }
    }
  }

  Verdict verdict() throws IOException {

    if (hasFailure()) {
      outcome.observations(Clue.Cause.class).stream()
          .limit(1)
          .forEach(
              cause ->
                  notes.add(
                      "Partwise imitated HDFS here, which may explain the failure: "
                          + cause.text()));
    }
    if (fails() && !hasFailure()) {
      notes.add(Checker.FAILS_ON_WARNING);
    }
    List<FileRow> rows =
        compared == null
            ? output.stream().map(FileRow::of).toList()
            : compared.stream()
                .filter(pairing -> pairing.actual() != null || !pairing.same())
                .map(FileRow::of)
                .toList();
    return new Verdict(
        plan,
        outcome,
        output,
        rows,
        Excerpt.of(output),
        compared != null,
        findings,
        notes,
        fails(),
        List.of(),
        List.of(),
        outcome.time());
  }

  private static String noteOnOtherInput(List<String> skipped) {
    List<String> rules = skipped.stream().filter(name -> !name.equals("expected/")).toList();
    List<String> effects = new ArrayList<>();
    if (rules.size() < skipped.size()) {
      effects.add("the output was not compared with expected/");
    }
    if (!rules.isEmpty()) {
      effects.add("these rules were skipped: " + String.join(", ", rules));
    }
    return "This input is not the sample, so " + String.join(", and ", effects) + ".";
  }
}
