package dev.partwise.check;

import static java.util.Objects.requireNonNull;

import dev.partwise.check.compare.ExpectedFolder;
import dev.partwise.check.compare.OutputComparison;
import dev.partwise.check.compare.OutputDiffers;
import dev.partwise.check.compare.Pairing;
import dev.partwise.check.compare.text.ScannedFile;
import dev.partwise.check.failure.FaultFinder;
import dev.partwise.check.rule.CounterName;
import dev.partwise.check.rule.ExpectedFailure;
import dev.partwise.check.rule.Rules;
import dev.partwise.job.Expect;
import dev.partwise.job.JobPlan;
import dev.partwise.protocol.Clue;
import dev.partwise.protocol.Condition;
import dev.partwise.protocol.Detail;
import dev.partwise.protocol.Finding;
import dev.partwise.protocol.Outcome;
import dev.partwise.protocol.RecordObservation;
import dev.partwise.protocol.RunFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Judges a run: by the faults that are always looked for, its rules and its {@code expected/}. */
public final class Checker {

  /** The goal that a run is checked for. */
  public enum Purpose {
    RUN,
    VERIFY,
    RECORD,
    REHEARSE,
    /**
     * The output is held against another one, so neither {@code expected/} nor its absence counts.
     */
    COMPARE,
    SHRINK
  }

  static final String FAILS_ON_WARNING =
      "A warning fails this job, because hadoop.failOnWarning is set.";

  private final Purpose purpose;
  private final boolean failOnWarning;

  public Checker(Purpose purpose, boolean failOnWarning) {
    this.purpose = purpose;
    this.failOnWarning = failOnWarning;
  }

  /** Returns the ids that {@code <allow>} takes. */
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

  /** Whether a check needs more than the names of the files. */
  public static boolean readsContent(JobPlan plan) {
    return plan.expect().failure() == null && (hasExpected(plan) || plan.expect().readsContent());
  }

  /** Whether this goal reads the files. Recording always does. */
  public boolean needsContent(JobPlan plan) {
    return purpose == Purpose.RECORD || readsContent(plan);
  }

  public Verdict check(JobPlan plan, Outcome outcome) throws IOException {
    Steps run = new Steps(plan, outcome, ScannedFile.scan(outcome.files()));
    run.noteWhatIsLeftOut();
    run.findFaults();
    try {
      if (plan.expect().failure() != null) {
        ExpectedFailure.check(plan.expect().failure(), outcome, run.findings);
      } else if (!run.hasFailure() && Unchecked.nothingInSight(plan, outcome).isPresent()) {
        run.add(List.of(Unchecked.nothingInSight(plan, outcome).get()));
      } else if (outcome.succeeded() || !run.hasFailure()) {
        run.applyRules();
        if (purpose == Purpose.COMPARE || purpose == Purpose.SHRINK) {
          return run.verdict();
        }
        if (run.lostItsRecords()) {
          run.refuseToPassUnchecked();
        } else if (purpose == Purpose.RECORD) {
          run.refuseToEmptyExpected();
        } else if (hasExpected(plan)) {
          run.compareWithExpected();
        } else if (purpose != Purpose.REHEARSE) {
          run.requireACheck();
        }
      }
    } catch (StackOverflowError e) {
      run.blameARegex();
    }
    return run.verdict();
  }

  public static boolean hasExpected(JobPlan plan) {
    return plan.onSample() && new ExpectedFolder(plan.expectedFolder()).exists();
  }

  /** The steps of one check, and what they have found so far. */
  private final class Steps {

    private final JobPlan plan;
    private final Outcome outcome;
    private final List<ScannedFile> output;
    private final List<Finding> findings = new ArrayList<>();
    private final List<String> notes = new ArrayList<>();
    private @Nullable List<Pairing> compared;

    Steps(JobPlan plan, Outcome outcome, List<ScannedFile> output) {
      this.plan = plan;
      this.outcome = outcome;
      this.output = output;
    }

    void noteWhatIsLeftOut() {
      if (plan.input() instanceof JobPlan.Input.Overridden input && !input.leftOut().isEmpty()) {
        notes.add(
            "Left out with hadoop.input, as tied to the sample: "
                + String.join(", ", input.leftOut())
                + ".");
      }
      if (!outcome.observed()) {
        notes.add("Not checked on a cluster: " + String.join(", ", FaultFinder.localOnly()) + ".");
      }
      outcome.observations(RecordObservation.CheckBroke.class).stream()
          .map(
              broke ->
                  "Not checked: "
                      + broke.check()
                      + ". Trying it threw "
                      + broke.thrown().root()
                      + (broke.thrown().userFrame() == null
                          ? ""
                          : " at " + broke.thrown().userFrame()))
          .distinct()
          .forEach(notes::add);
    }

    void findFaults() throws IOException {
      add(FaultFinder.find(plan, outcome));
      add(PaddedText.find(output));
    }

    void applyRules() throws IOException {
      add(Rules.check(plan, outcome, output, needsContent(plan)));
    }

    /** An empty {@code expected/} would pass such a job for ever. */
    boolean lostItsRecords() throws IOException {
      return !fails()
          && plan.onSample()
          && isEmpty()
          && plan.expect().counters().isEmpty()
          && plan.expect().printed() == null
          && Unchecked.recordsElsewhere(outcome).isPresent()
          && (purpose == Purpose.RECORD
              || !new ExpectedFolder(plan.expectedFolder()).holdsRecords());
    }

    void refuseToPassUnchecked() {
      report(Unchecked.recordsElsewhere(outcome).orElseThrow());
    }

    /** A job that has stopped writing is far more often broken than meant to. */
    void refuseToEmptyExpected() throws IOException {
      if (!fails()
          && isEmpty()
          && !plan.expect().acceptsEmpty()
          && hasExpected(plan)
          && new ExpectedFolder(plan.expectedFolder()).holdsRecords()) {
        findings.add(Unchecked.wouldEmptyExpected());
      }
    }

    void compareWithExpected() throws IOException {
      ExpectedFolder folder = new ExpectedFolder(plan.expectedFolder());
      if (folder.interrupted()) {
        findings.add(
            Finding.warning(
                    "interrupted-record",
                    "A recording was interrupted. The old expected/ is whole, and was used here:",
                    List.of(new Detail.Text(folder.setAside().toString())),
                    "Rename it to expected, or record again:")
                .withCommand(OutputDiffers.recordCommand(plan)));
      }
      OutputComparison sides = OutputComparison.withExpected(plan, folder, output);
      Path localText = plan.folder().resolve(RunFiles.LOCAL_TEXT);
      if (sides.differ() && Files.exists(localText)) {
        OutputComparison local =
            OutputComparison.withExpected(plan, folder, ScannedFile.withLinesIn(localText, output));
        if (!local.differ()) {
          sides = local;
          notes.add(
              "expected/ only holds in this machine's time zone and locale. To make it hold everywhere: "
                  + OutputDiffers.recordCommand(plan));
        }
      }
      if (sides.differ()) {
        findings.add(OutputDiffers.finding(plan, sides, !fails()));
      }
      OutputDiffers.noteOnForms(plan, sides).ifPresent(notes::add);
      sides.noteOnForgivenValues().ifPresent(notes::add);
      compared = sides.pairings();
    }

    void requireACheck() {
      Expect expect = plan.expect();
      if (fails()
          || !plan.onSample()
          || (isEmpty() ? expect.checksEmptyOutput() : expect.hasRules())) {
        return;
      }
      report(expect.hasRules() ? Unchecked.noLines() : Unchecked.noChecks(plan, outcome));
    }

    private void report(Finding unchecked) {
      if (purpose == Purpose.VERIFY || purpose == Purpose.RECORD) {
        findings.add(unchecked);
      } else {
        notes.add(unchecked.what());
        notes.add(requireNonNull(unchecked.advice()));
      }
    }

    void blameARegex() {
      findings.add(
          Finding.failure(
              "regex-too-deep",
              "A regular expression in <expect> ran out of stack on a long line.",
              List.of(),
              "Repeat a character class such as [ab]*, not a group such as (a|b)*."));
    }

    Verdict verdict() throws IOException {
      if (purpose != Purpose.SHRINK
          && plan.input() instanceof JobPlan.Input.Overridden
          && outcome.observed()) {
        ShrinkCommand.of(plan, "fails", List.of()).ifPresent(this::offerToShrink);
      }
      if (hasFailure()) {
        outcome.observations(Clue.Cause.class).stream()
            .limit(1)
            .forEach(cause -> notes.add("As on HDFS: " + cause.text()));
      }
      if (fails() && !hasFailure()) {
        notes.add(FAILS_ON_WARNING);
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
          List.of());
    }

    /**
     * The command ends the last failure that records have caused, which then has it in the reports
     * too.
     */
    private void offerToShrink(String command) {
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
                      "To get the few lines on which it fails, as a new case:")
                  .withCommand(command));
          return;
        }
      }
    }

    boolean hasFailure() {
      return findings.stream().anyMatch(Finding::fails);
    }

    private boolean fails() {
      return failOnWarning ? !findings.isEmpty() : hasFailure();
    }

    private boolean isEmpty() {
      return output.stream().allMatch(ScannedFile::isEmpty);
    }

    void add(List<Finding> found) {
      found.stream()
          .filter(finding -> !plan.allowed().contains(finding.id()))
          .forEach(findings::add);
    }
  }
}
