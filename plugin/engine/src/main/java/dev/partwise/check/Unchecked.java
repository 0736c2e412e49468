package dev.partwise.check;

import dev.partwise.check.compare.ExpectedFolder;
import dev.partwise.check.compare.OutputDiffers;
import dev.partwise.check.failure.FaultFinder;
import dev.partwise.job.JobPlan;
import dev.partwise.protocol.Detail;
import dev.partwise.protocol.Finding;
import dev.partwise.protocol.Observation;
import dev.partwise.protocol.Outcome;
import dev.partwise.protocol.OutputNames;
import dev.partwise.protocol.wording.Words;
import java.io.IOException;
import java.util.List;
import java.util.Optional;

/** The findings for a run in which there was nothing to compare, or to record. */
public final class Unchecked {
  /** The id of a finding that says what a comparison has left open. */
  public static final String NOT_COMPARED = "not-compared";

  private static final String DECLARE_EMPTY =
      "If no output is right for this sample, put <totalLines>0</totalLines> in the job's <expect>.";
  private static final String DECLARE_RESULT =
      "put a <counter> rule in the job's <expect>, or <printed> with a line that its driver prints.";
  private static final String ID = "unchecked";

  private Unchecked() {}

  static Finding noChecks(JobPlan plan, Outcome outcome) {
    String what = "Nothing checks this output: the job has no expected/ folder and no rules.";
    List<Detail> details = List.of(new Detail.Text("Looked for " + plan.expectedFolder()));
    return neverWrites(outcome)
            && outcome.files().stream().allMatch(file -> OutputNames.isDefaultPart(file.name()))
        ? Finding.failure(
            ID, what, details, "Its code writes no records. To check its result, " + DECLARE_RESULT)
        : Finding.failure(ID, what, details, "If the output is right:")
            .withCommand(OutputDiffers.recordCommand(plan));
  }

  /** Returns a finding if the job has records, and the checks cannot see any. */
  static Optional<Finding> nothingInSight(JobPlan plan, Outcome outcome) throws IOException {
    if (outcome.observations().contains(new Observation.AllIgnored())) {
      return Optional.of(
          Finding.failure(
              ID,
              "The job's <ignore> leaves out every file of its output.",
              List.of(),
              "Narrow it to the files that are no result."));
    }
    boolean wroteNoFiles =
        !outcome.observed()
            && outcome.succeeded()
            && outcome.files().isEmpty()
            && !outcome.jobs().get(outcome.jobs().size() - 1).wroteNothing();
    return wroteNoFiles
            && plan.onSample()
            && new ExpectedFolder(plan.expectedFolder()).holdsRecords()
        ? Optional.of(
            Finding.failure(
                ID,
                "The job wrote records, and no file in its output. What goes to a database is only seen in local mode.",
                List.of(),
                "If it goes there, leave the job out on a cluster, with hadoop.job."))
        : Optional.empty();
  }

  static Finding noLines() {
    return Finding.failure(
        ID,
        "The output is empty, so the job's rules met no line and checked nothing.",
        List.of(),
        DECLARE_EMPTY);
  }

  static Finding wouldEmptyExpected() {
    return Finding.failure(
        "empty-output",
        "The job wrote no record, and recording that would empty its expected/ folder.",
        List.of(),
        DECLARE_EMPTY);
  }

  /**
   * Takes a run whose output is empty, and returns a finding if its records went somewhere else.
   */
  public static Optional<Finding> recordsElsewhere(Outcome outcome) {
    Optional<String> outside = outcome.outsideChange();
    Optional<String> what =
        outcome.observations(Observation.Destination.class).stream()
            .findFirst()
            .map(records -> outside.orElse("gave its records to " + records.place()));
    if (what.isEmpty() && neverWrites(outcome)) {
      what =
          outside.or(
              () ->
                  outcome.faults(FaultFinder.OUTSIDE_COMMITTER).stream()
                      .findFirst()
                      .map(file -> "wrote " + file.subject()));
    }
    return what.map(
        deed ->
            Finding.failure(
                ID,
                "The job " + deed + ", and its output is empty. Nothing checks those records.",
                List.of(),
                "Have it leave them below {output}, or " + DECLARE_RESULT));
  }

  /** For a rehearsal whose runs wrote nothing. */
  public static Finding noRecords(JobPlan plan, Outcome outcome) {
    String fix =
        plan.onSample() ? DECLARE_EMPTY : "Rehearse the job on input for which it writes records.";
    return recordsElsewhere(outcome)
        .orElse(
            Finding.failure(
                ID,
                "There are no records to compare: the output is empty, and the job has no counters of its own.",
                List.of(),
                neverWrites(outcome)
                    ? "If its driver prints the result, put <printed> with that line in the job's <expect>."
                    : fix));
  }

  /** For a rehearsal in which some binary files have changed, and other records were compared. */
  public static Finding binaryFiles(List<String> names) {
    return Finding.warning(
        NOT_COMPARED,
        "Not compared: "
            + Words.count(names.size(), "binary file")
            + " whose bytes changed in the rehearsal. The records in such a file are only known if an output format wrote it.",
        Detail.texts(names.stream().limit(5).toList()),
        "If such a file is no part of the result, name it in the job's <ignore>. Otherwise write it through an output format.");
  }

  /** For a rehearsal that has nothing but such files. */
  public static Finding onlyBinaryFiles(String example) {
    return Finding.failure(
        ID,
        "There are no records to compare: the output has only binary files whose bytes change, such as "
            + example
            + ".",
        List.of(),
        "Have the job write its records through an output format, or leave it out with hadoop.job.");
  }

  private static boolean neverWrites(Outcome outcome) {
    return outcome.observations().contains(new Observation.NeverWrites(outcome.jobs().size() - 1));
  }
}
