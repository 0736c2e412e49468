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

/** Creates the findings for a run whose output could not be checked, compared or recorded. */
public final class Unchecked {
  /** The id of the warning that some part of the output was not compared. */
  public static final String NOT_COMPARED = "not-compared";

  private static final String DECLARE_EMPTY =
      "If an empty output is correct for this sample, add <totalLines>0</totalLines> to the job's <expect>.";
  private static final String DECLARE_RESULT =
      "add a <counter> rule to the job's <expect>, or a <printed> rule for a line that the driver prints.";
  private static final String ID = "unchecked";

  private Unchecked() {}

  static Finding noChecks(JobPlan plan, Outcome outcome) {
    String what = "Nothing checks this output: the job has no expected/ folder and no rules.";
    List<Detail> details = List.of(new Detail.Text("Looked for " + plan.expectedFolder()));
    return neverWrites(outcome)
            && outcome.files().stream().allMatch(file -> OutputNames.isDefaultPart(file.name()))
        ? Finding.failure(
            ID,
            what,
            details,
            "The job's code never writes records. To check its result, " + DECLARE_RESULT)
        : Finding.failure(ID, what, details, "If the output is correct, record it:")
            .withCommand(OutputDiffers.recordCommand(plan));
  }

  /**
   * Returns a finding if the job wrote records that the checks cannot see, because all files are
   * ignored or the records went to a database.
   */
  static Optional<Finding> nothingInSight(JobPlan plan, Outcome outcome) throws IOException {
    if (outcome.observations().contains(new Observation.AllIgnored())) {
      return Optional.of(
          Finding.failure(
              ID,
              "The job's <ignore> excludes every output file, so there is nothing to check.",
              List.of(),
              "Narrow <ignore> to the files that are not part of the result."));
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
                "The job wrote records, but its output folder has no files. If the records went to a database, they can only be checked in local mode.",
                List.of(),
                "If this job writes to a database, use hadoop.job to select only the other jobs when you run on a cluster."))
        : Optional.empty();
  }

  static Finding noLines() {
    return Finding.failure(
        ID,
        "The output is empty, so the job's rules had no lines to check.",
        List.of(),
        DECLARE_EMPTY);
  }

  static Finding wouldEmptyExpected() {
    return Finding.failure(
        "empty-output",
        "The job wrote no records, so recording would replace the records in expected/ with an empty output.",
        List.of(),
        DECLARE_EMPTY);
  }

  /**
   * Returns a finding if the job wrote its records somewhere other than its output folder.
   *
   * @param outcome a run whose output is empty
   */
  public static Optional<Finding> recordsElsewhere(Outcome outcome) {
    Optional<String> outside = outcome.outsideChange();
    Optional<String> what =
        outcome.observations(Observation.Destination.class).stream()
            .findFirst()
            .map(records -> outside.orElse("sent its records to " + records.place()));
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
                "Make the job write them below {output}, or " + DECLARE_RESULT));
  }

  /**
   * Returns the finding that {@code hadoop:rehearse} has nothing to compare between its runs,
   * because the job wrote no records.
   */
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
                    ? "If the driver prints the result, add a <printed> rule for that line to the job's <expect>."
                    : fix));
  }

  /**
   * Returns the warning that {@code hadoop:rehearse} could not compare some binary output files,
   * because their bytes changed between runs and their records could not be read.
   */
  public static Finding binaryFiles(List<String> names) {
    return Finding.warning(
        NOT_COMPARED,
        "Not compared: "
            + Words.count(names.size(), "binary file")
            + " whose bytes changed in the rehearsal. Partwise can only compare the records in such a file if an OutputFormat wrote it.",
        Detail.texts(names.stream().limit(5).toList()),
        "If the file is not part of the result, list it in the job's <ignore>. Otherwise write it through an OutputFormat.");
  }

  /**
   * Returns the finding that {@code hadoop:rehearse} could compare nothing, because all output
   * files are binary and their bytes changed between runs.
   */
  public static Finding onlyBinaryFiles(String example) {
    return Finding.failure(
        ID,
        "There are no records to compare: the output has only binary files whose bytes change between runs, such as "
            + example
            + ".",
        List.of(),
        "Make the job write its records through an OutputFormat, or use hadoop.job to select only the other jobs.");
  }

  private static boolean neverWrites(Outcome outcome) {
    return outcome.observations().contains(new Observation.NeverWrites(outcome.jobs().size() - 1));
  }
}
