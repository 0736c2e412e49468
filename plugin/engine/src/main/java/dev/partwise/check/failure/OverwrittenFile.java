package dev.partwise.check.failure;

import dev.partwise.protocol.Finding;
import dev.partwise.protocol.Observation;
import java.util.List;

/** Two tasks wrote the same file, so only one's records are left. */
final class OverwrittenFile implements Fault {
  @Override
  public String id() {
    return "overwritten-file";
  }

  @Override
  public List<Finding> find(ExaminedRun run) {
    List<Observation.OverwrittenFile> files =
        run.outcome().observations(Observation.OverwrittenFile.class);
    if (files.isEmpty()) {
      return List.of();
    }
    return List.of(
        Finding.failure(
            id(),
            "Two tasks wrote the same file, so the records of one are lost.",
            FindingText.some(
                files.stream()
                    .map(
                        file ->
                            file.path()
                                + ", by "
                                + file.firstTask()
                                + " and "
                                + file.secondTask())),
            "Put the task in the name, as FileOutputFormat.getUniqueFile does,"
                + " or partition so that each file's records go to one reducer."));
  }
}
