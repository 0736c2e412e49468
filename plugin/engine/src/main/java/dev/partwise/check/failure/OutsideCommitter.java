package dev.partwise.check.failure;

import dev.partwise.protocol.Finding;
import dev.partwise.protocol.Observation;
import java.util.List;
import java.util.stream.Collectors;

/** A task wrote a file that the committer cannot take back. */
final class OutsideCommitter implements Fault {
  @Override
  public String id() {
    return FaultFinder.OUTSIDE_COMMITTER;
  }

  @Override
  public List<Finding> find(ExaminedRun run) {
    List<Observation.OutsideCommitter> files =
        run.outcome().observations(Observation.OutsideCommitter.class).stream()
            .filter(file -> !reportedAsOverwritten(file.path(), run))
            .toList();
    if (files.isEmpty()) {
      return List.of();
    }
    return List.of(
        Finding.warning(
            id(),
            "A task wrote outside its attempt's work folder,"
                + " so a failed or repeated attempt would leave its records behind.",
            FindingText.some(files.stream().map(file -> file.path() + ", by " + file.task())),
            files.stream()
                .map(
                    file ->
                        file.byBaseOutputPath()
                            ? "Give MultipleOutputs a relative baseOutputPath."
                            : "Create the file below FileOutputFormat.getWorkOutputPath.")
                .distinct()
                .collect(Collectors.joining(" "))));
  }

  private static boolean reportedAsOverwritten(String path, ExaminedRun run) {
    return run.failsWith(OverwrittenFile.class)
        && run.outcome().observations(Observation.OverwrittenFile.class).stream()
            .anyMatch(file -> file.path().equals(path));
  }
}
