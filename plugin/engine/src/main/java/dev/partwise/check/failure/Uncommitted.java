package dev.partwise.check.failure;

import dev.partwise.protocol.Finding;
import dev.partwise.protocol.SubmittedJob;
import java.util.ArrayList;
import java.util.List;

/** A job succeeded, but its output folder was never committed. */
final class Uncommitted implements Fault {
  @Override
  public String id() {
    return "uncommitted";
  }

  @Override
  public List<Finding> find(ExaminedRun run) {
    List<Finding> findings = new ArrayList<>();
    for (SubmittedJob job : run.outcome().jobs()) {
      SubmittedJob.Folder folder = job.folder();
      if (folder != null && folder.kept() && (folder.holdsTemporary() || folder.lacksSuccess())) {
        findings.add(
            Finding.failure(
                id(),
                FindingText.name(job)
                    + " succeeded, but "
                    + folder.path()
                    + " "
                    + signs(folder)
                    + ".",
                List.of(),
                "Extend FileOutputFormat and keep its committer. A committer of your own must call"
                    + " super.commitTask and super.commitJob."));
      }
    }
    return findings;
  }

  private static String signs(SubmittedJob.Folder folder) {
    if (!folder.holdsTemporary()) {
      return "has no _SUCCESS";
    }
    return "still holds _temporary" + (folder.lacksSuccess() ? " and has no _SUCCESS" : "");
  }
}
