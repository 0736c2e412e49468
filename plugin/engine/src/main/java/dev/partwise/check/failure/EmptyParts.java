package dev.partwise.check.failure;

import dev.partwise.protocol.Finding;
import dev.partwise.protocol.SubmittedJob;
import java.util.ArrayList;
import java.util.List;

/** A job writes only through {@code MultipleOutputs}, and leaves empty default files as well. */
final class EmptyParts implements Fault {
  @Override
  public String id() {
    return "empty-parts";
  }

  @Override
  public List<Finding> find(ExaminedRun run) {
    List<Finding> findings = new ArrayList<>();
    for (SubmittedJob job : run.outcome().jobs()) {
      SubmittedJob.Folder folder = job.folder();
      if (folder != null
          && folder.namedFiles() > 0
          && !folder.emptyParts().isEmpty()
          && !usesDefaultOutput(job)) {
        findings.add(
            Finding.warning(
                id(),
                "Every record went through MultipleOutputs, so the default files in "
                    + folder.path()
                    + " are empty.",
                FindingText.some(folder.emptyParts().stream()),
                "Set the format with LazyOutputFormat.setOutputFormatClass(job, ...),"
                    + " which makes a file only for its first record."));
      }
    }
    return findings;
  }

  /** Then an empty part is a partition without keys, as in any job. */
  private static boolean usesDefaultOutput(SubmittedJob job) {
    String written = job.reducers() == 0 ? "MAP_OUTPUT_RECORDS" : "REDUCE_OUTPUT_RECORDS";
    return job.counters().stream()
        .anyMatch(counter -> counter.name().equals(written) && counter.value() > 0);
  }
}
