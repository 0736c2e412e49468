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
 * Compares the output with {@code expected/}, if the job runs on its sample and has that folder.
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
                  "A recording was interrupted. The old expected/ is whole, and was used here:",
                  List.of(new Detail.Text(folder.setAside().toString())),
                  "Rename it to expected, or record again:")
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
            "expected/ only holds in this machine's time zone and locale. To make it hold everywhere: "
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
