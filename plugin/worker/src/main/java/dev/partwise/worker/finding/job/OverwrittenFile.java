package dev.partwise.worker.finding.job;

import dev.partwise.protocol.Detail;
import dev.partwise.protocol.Finding;
import dev.partwise.protocol.ObservedFault;
import dev.partwise.protocol.hook.Detects;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** Two tasks of a job write the same file, so only one task's records are left. */
@Detects(id = OverwrittenFile.ID, rank = 230, shown = Detects.Shown.AS_ONE_LIST)
final class OverwrittenFile {
  static final String ID = "overwritten-file";

  private OverwrittenFile() {}

  /** Looks at a file that takes the place of an earlier one, as it is created or committed. */
  static Optional<ObservedFault> find(Path file, TaskName earlier, TaskName later) {
    if (earlier.equals(later)) {
      return Optional.empty();
    }
    String path = TaskFileTracker.show(file);
    return Optional.of(
        new ObservedFault(
            Finding.failure(
                ID,
                "Two tasks wrote the same file, so the records of one are lost.",
                List.of(new Detail.Text(path + ", by " + earlier + " and " + later)),
                "Put the task in the name, as FileOutputFormat.getUniqueFile does, or partition so that each file's records go to one reducer."),
            path));
  }
}
