package dev.partwise.check;

import static java.util.Objects.requireNonNull;

import dev.partwise.check.expected.ExpectedFolder;
import dev.partwise.check.expected.OutputDiffers;
import dev.partwise.check.expected.Pairing;
import dev.partwise.check.expected.SideBySide;
import dev.partwise.check.fault.Faults;
import dev.partwise.check.rule.ExpectedFailure;
import dev.partwise.check.rule.Rules;
import dev.partwise.check.text.ScannedFile;
import dev.partwise.job.DriverEnd;
import dev.partwise.job.Expect;
import dev.partwise.job.JobPlan;
import dev.partwise.job.Outcome;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/** Judges a run: by the faults that are always looked for, its rules and its {@code expected/}. */
public final class Checker {
  /** The goal that a run is checked for. */
  public enum Purpose {
    RUN,
    VERIFY,
    RECORD,
    REHEARSE
  }

  private final Purpose purpose;
  private final boolean failOnWarning;

  public Checker(Purpose purpose, boolean failOnWarning) {
    this.purpose = purpose;
    this.failOnWarning = failOnWarning;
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
    List<Finding> findings = new ArrayList<>();
    for (Finding fault : Faults.find(plan, outcome)) {
      if (!plan.allowed().contains(fault.id())) {
        findings.add(fault);
      }
    }
    List<String> notes = notChecked(plan, outcome);
    List<ScannedFile> files = ScannedFile.scan(outcome.files());
    List<FileRow> rows = new ArrayList<>();
    try {
      if (plan.expect().failure() != null) {
        ExpectedFailure.check(plan.expect().failure(), outcome, findings);
        requireAnEnd(outcome, findings);
      } else if (outcome.succeeded() || !fails(findings, false)) {
        findings.addAll(Rules.check(plan, outcome, files, needsContent(plan)));
        if (purpose != Purpose.RECORD && hasExpected(plan)) {
          compare(plan, files, rows, findings);
          return verdict(plan, outcome, rows, true, findings, notes);
        }
        if (!fails(findings, failOnWarning)) {
          boolean empty = files.stream().allMatch(ScannedFile::isEmpty);
          requireAnyCheck(plan, empty, findings, notes);
          if (purpose == Purpose.RECORD && empty) {
            keepRecords(plan, findings);
          }
        }
      }
    } catch (StackOverflowError e) {
      findings.add(regexTooDeep());
      rows.clear();
    }
    for (ScannedFile file : files) {
      rows.add(FileRow.of(file));
    }
    return verdict(plan, outcome, rows, false, findings, notes);
  }

  private Verdict verdict(
      JobPlan plan,
      Outcome outcome,
      List<FileRow> rows,
      boolean compared,
      List<Finding> findings,
      List<String> notes) {
    boolean failed = fails(findings, failOnWarning);
    if (failed && !fails(findings, false)) {
      notes.add("A warning fails this job, because hadoop.failOnWarning is set.");
    }
    return new Verdict(plan, outcome, rows, compared, findings, notes, failed, List.of());
  }

  private void compare(
      JobPlan plan, List<ScannedFile> files, List<FileRow> rows, List<Finding> findings)
      throws IOException {
    ExpectedFolder folder = new ExpectedFolder(plan.expectedFolder());
    if (folder.interrupted()) {
      findings.add(
          Finding.warning(
              "interrupted-record",
              "A recording was interrupted. The old expected/ is whole, and was used here:",
              List.of(folder.setAside().toString()),
              "Rename it to expected, or record again: " + OutputDiffers.recordCommand(plan)));
    }
    SideBySide sides = new SideBySide(plan, folder, files);
    for (Pairing pairing : sides.pairings()) {
      rows.add(FileRow.of(pairing));
    }
    if (sides.differ()) {
      findings.add(OutputDiffers.finding(plan, sides, !fails(findings, failOnWarning)));
    }
  }

  private void requireAnyCheck(
      JobPlan plan, boolean empty, List<Finding> findings, List<String> notes) {
    Expect expect = plan.expect();
    if (purpose == Purpose.RECORD
        || purpose == Purpose.REHEARSE
        || !plan.onSample()
        || (empty ? expect.checksEmptyOutput() : expect.hasRules())) {
      return;
    }
    Finding unchecked = expect.hasRules() ? Unchecked.noLines() : Unchecked.noChecks(plan);
    if (purpose == Purpose.VERIFY) {
      findings.add(unchecked);
    } else {
      notes.add(unchecked.what());
      notes.add(requireNonNull(unchecked.fix()));
    }
  }

  /** A job that has stopped writing is far more often broken than meant to. */
  private static void keepRecords(JobPlan plan, List<Finding> findings) throws IOException {
    if (!plan.expect().acceptsEmpty()
        && plan.onSample()
        && new ExpectedFolder(plan.expectedFolder()).holdsRecords()) {
      findings.add(
          Finding.failure(
              "empty-output",
              "The job wrote no record, and recording that would empty its expected/ folder.",
              List.of(),
              Unchecked.DECLARE_EMPTY));
    }
  }

  /** Keeps {@code <allow>} from passing a job that was to fail, but never came to an end. */
  private static void requireAnEnd(Outcome outcome, List<Finding> findings) {
    DriverEnd end = outcome.end();
    if (!(end instanceof DriverEnd.Exited || end instanceof DriverEnd.Threw)
        && !fails(findings, false)) {
      String what = "The job must fail with a cause, but its driver did not run to an end.";
      findings.add(Finding.failure("failure", what, List.of(), null));
    }
  }

  private static List<String> notChecked(JobPlan plan, Outcome outcome) {
    List<String> notes = new ArrayList<>();
    if (!plan.onSample()) {
      notes.add(
          "Left out with hadoop.input, as they are tied to the sample: expected/, count, lines,"
              + " totalLines, someLine, counters, failure.");
    }
    if (!outcome.observed()) {
      notes.add("Not checked on a cluster: " + String.join(", ", Faults.localOnly()) + ".");
    }
    return notes;
  }

  private static Finding regexTooDeep() {
    return Finding.failure(
        "regex-too-deep",
        "A regular expression in <expect> ran out of stack on a long line.",
        List.of(),
        "Repeat a character class such as [ab]*, not a group such as (a|b)*.");
  }

  public static boolean hasExpected(JobPlan plan) {
    return plan.onSample() && new ExpectedFolder(plan.expectedFolder()).exists();
  }

  private static boolean fails(List<Finding> findings, boolean warningsToo) {
    for (Finding finding : findings) {
      if (warningsToo || finding.level() == Finding.Level.FAILS) {
        return true;
      }
    }
    return false;
  }
}
