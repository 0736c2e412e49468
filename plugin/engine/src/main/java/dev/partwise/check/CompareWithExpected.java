package dev.partwise.check;

import dev.partwise.check.compare.ExpectedFolder;
import dev.partwise.check.compare.OutputComparison;
import dev.partwise.check.compare.OutputDiffers;
import dev.partwise.check.compare.text.ScannedFile;
import dev.partwise.job.JobPlan;
import dev.partwise.protocol.Detail;
import dev.partwise.protocol.Finding;
import dev.partwise.protocol.RunFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/**
 * Compares a job's output with the snapshot in its {@code expected/} folder. Does nothing if there
 * is no such folder, or if the job ran on other input than its test input.
 */
public record CompareWithExpected() implements CheckStep {
  @Override
  public boolean settles(CheckedRun run) throws IOException {
    JobPlan plan = run.plan();
    if (!Checker.hasExpected(plan)) {
      return false;
    }
    ExpectedFolder folder = run.expectedFolder();
    if (folder.interrupted()) {
      run.add(
          Finding.warning(
                  "interrupted-record",
                  "An earlier hadoop:record was interrupted. The previous expected/ folder is intact under another name, and was used for this comparison:",
                  List.of(new Detail.Text(folder.setAside().toString())),
                  "Rename that folder to expected, or record the output again:")
              .withCommand(OutputDiffers.recordCommand(plan)));
    }
    OutputComparison sides = OutputComparison.withExpected(plan, folder, run.output());
    Path localText = plan.folder().resolve(RunFiles.LOCAL_TEXT);
    if (sides.differ() && Files.exists(localText)) {
      OutputComparison local =
          OutputComparison.withExpected(
              plan, folder, ScannedFile.withLinesIn(localText, run.output()));
      if (!local.differ()) {
        sides = local;
        run.note(
            "The output only matches expected/ in this machine's time zone and locale. To make it match on every machine, record it again: "
                + OutputDiffers.recordCommand(plan));
      }
    }
    if (sides.differ()) {
      run.add(OutputDiffers.finding(plan, sides, !run.fails()));
    }
    OutputDiffers.noteOnForms(plan, sides).ifPresent(run::note);
    sides.noteOnForgivenValues().ifPresent(run::note);
    run.comparedWithExpected(sides.pairings());
    return true;
  }
}
