package dev.partwise.worker.finding.job;

import dev.partwise.protocol.Detail;
import dev.partwise.protocol.Finding;
import dev.partwise.protocol.ObservedFault;
import dev.partwise.protocol.hook.Detects;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** Detects two tasks of a job that write the same file, so that only one task's records remain. */
@Detects(id = OverwrittenFile.ID, rank = 230, shown = Detects.Shown.AS_ONE_LIST)
final class OverwrittenFile {
  static final String ID = "overwritten-file";

  private OverwrittenFile() {}

  /**
   * Called when a file that is being created or committed replaces an earlier file. Returns an
   * error if different tasks wrote the two files.
   */
  static Optional<ObservedFault> find(Path file, TaskName earlier, TaskName later) {
    if (earlier.equals(later)) {
      return Optional.empty();
    }
    String path = TaskFileTracker.show(file);
    return Optional.of(
        new ObservedFault(
            Finding.failure(
                ID,
                "Two tasks wrote the same file, so the records of one task are lost.",
                List.of(new Detail.Text(path + ", by " + earlier + " and " + later)),
                "Put the task's number in the file name, as FileOutputFormat.getUniqueFile does, or partition so that each file's records go to one reducer."),
            path));
  }
}
