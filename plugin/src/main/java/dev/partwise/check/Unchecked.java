package dev.partwise.check;

import dev.partwise.check.expected.OutputDiffers;
import dev.partwise.model.Detail;
import dev.partwise.model.Finding;
import dev.partwise.model.JobPlan;
import java.util.List;

/** The findings for a run in which there was nothing to compare, or to record. */
public final class Unchecked {

  private static final String DECLARE_EMPTY =
      "If no output is right for this sample, put <totalLines>0</totalLines> in the job's <expect>.";

  private static final String ID = "unchecked";

  private Unchecked() {}

  static Finding noChecks(JobPlan plan) {
    return Finding.failure(
            ID,
            "Nothing checks this output: the job has no expected/ folder and no rules.",
            List.of(new Detail.Text("Looked for " + plan.expectedFolder())),
            "If the output is right:")
        .withCommand(OutputDiffers.recordCommand(plan));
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

  /** For a rehearsal whose runs wrote nothing. */
  public static Finding noRecords(JobPlan plan) {
    return Finding.failure(
        ID,
        "There are no records to compare: the output is empty.",
        List.of(),
        plan.onSample() ? DECLARE_EMPTY : "Rehearse the job on input for which it writes records.");
  }

  /** For a rehearsal whose runs wrote no file that can be read as records. */
  public static Finding onlyBinaryFiles(String example) {
    return Finding.failure(
        ID,
        "There are no records to compare: the output has only binary files, such as "
            + example
            + ".",
        List.of(),
        "Have the job write text or SequenceFiles to {output}, or leave it out with hadoop.job.");
  }
}
