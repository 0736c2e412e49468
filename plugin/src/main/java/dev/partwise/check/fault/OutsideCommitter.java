package dev.partwise.check.fault;

import dev.partwise.model.Detail;
import dev.partwise.model.Finding;
import dev.partwise.model.Observation;
import java.util.List;

/** A task wrote a file that the committer cannot take back. */
final class OutsideCommitter implements Fault {
  @Override
  public String id() {
    return "outside-committer";
  }

  @Override
  public List<Finding> find(ExaminedRun run) {
    List<Detail> files =
        FindingText.some(
            run.outcome().observations(Observation.OutsideCommitter.class).stream()
                .filter(file -> !reportedAsOverwritten(file.path(), run))
                .map(file -> file.path() + ", by " + file.task()));
    if (files.isEmpty()) {
      return List.of();
    }
    return List.of(
        Finding.warning(
            id(),
            "A task wrote outside its attempt's work folder,"
                + " so a failed or repeated attempt would leave its records behind.",
            files,
            "Give MultipleOutputs a relative baseOutputPath,"
                + " or create the file below FileOutputFormat.getWorkOutputPath(context)."));
  }

  private static boolean reportedAsOverwritten(String path, ExaminedRun run) {
    return run.failsWith(OverwrittenFile.class)
        && run.outcome().observations(Observation.OverwrittenFile.class).stream()
            .anyMatch(file -> file.path().equals(path));
  }
}
