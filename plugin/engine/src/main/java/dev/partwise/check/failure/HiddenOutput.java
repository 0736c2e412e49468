package dev.partwise.check.failure;

import dev.partwise.job.FileRule;
import dev.partwise.job.JobPlan;
import dev.partwise.protocol.Detail;
import dev.partwise.protocol.Finding;
import dev.partwise.protocol.RunFiles;
import dev.partwise.protocol.SubmittedJob;
import dev.partwise.protocol.hook.Detects;
import java.util.ArrayList;
import java.util.List;

/**
 * Warns about records in a file that Hadoop's input formats skip, because its name starts with an
 * underscore or a dot.
 */
@Detects(id = "hidden-output", rank = 440)
final class HiddenOutput implements Fault {

  @Override
  public List<Finding> find(ExaminedRun run) {
    List<Finding> findings = new ArrayList<>();
    for (SubmittedJob job : run.outcome().jobs()) {
      SubmittedJob.Folder folder = job.folder();
      List<String> files =
          folder == null
              ? List.of()
              : folder.hiddenFiles().stream()
                  .filter(name -> !isMeant(folder, name, run.plan()))
                  .toList();
      if (folder != null && !files.isEmpty()) {
        findings.add(
            Finding.warning(
                id(),
                "A job that reads "
                    + folder.path()
                    + " will skip these files, because a name in their path starts with _ or a dot.",
                Detail.some(files.stream()),
                "Start the name with another character. If the file is meant to be skipped, name it in a <file> rule, or add <allow><finding>hidden-output</finding></allow> to the job."));
      }
    }
    return findings;
  }

  /**
   * Whether a {@code <file>} rule explicitly names the hidden file. A match through a wildcard does
   * not count, because it does not show that the user knows about the file.
   */
  private static boolean isMeant(SubmittedJob.Folder folder, String name, JobPlan plan) {
    String below =
        folder.path().startsWith(RunFiles.OUTPUT + "/")
            ? folder.path().substring(RunFiles.OUTPUT.length() + 1) + "/"
            : "";
    return plan.expect().files().stream()
        .map(FileRule::path)
        .anyMatch(
            path -> path.matches(below + name) && path.toString().matches("(.*[/{,])?[_.].*"));
  }
}
