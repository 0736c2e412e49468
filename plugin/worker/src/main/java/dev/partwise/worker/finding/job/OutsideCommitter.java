package dev.partwise.worker.finding.job;

import dev.partwise.protocol.Detail;
import dev.partwise.protocol.Finding;
import dev.partwise.protocol.ObservedFault;
import dev.partwise.protocol.hook.Detects;
import dev.partwise.worker.hook.ObservationLog;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * Detects a task that writes a file outside its attempt's work folder. The output committer cannot
 * remove such a file if the attempt fails.
 */
@Detects(id = OutsideCommitter.ID, rank = 450, shown = Detects.Shown.AS_ONE_LIST)
final class OutsideCommitter {
  static final String ID = "outside-committer";

  private final Map<Path, ObservedFault> written = new TreeMap<>();

  /**
   * Records a file that a task has written outside its work folder.
   *
   * @param byBaseOutputPath whether the path came from a base output path that was passed to {@code
   *     MultipleOutputs}
   */
  synchronized void wrote(Path file, TaskName task, boolean byBaseOutputPath) {
    String path = TaskFileTracker.show(file);
    Finding finding =
        Finding.warning(
            ID,
            "A task wrote outside its attempt's work folder, so a failed or repeated attempt would leave its records behind.",
            List.of(new Detail.Text(path + ", by " + task)),
            byBaseOutputPath
                ? "Give MultipleOutputs a relative baseOutputPath."
                : "Create the file below FileOutputFormat.getWorkOutputPath.");
    written.putIfAbsent(file, new ObservedFault(finding, path).yieldingTo(OverwrittenFile.ID));
  }

  /**
   * Reports the files that tasks wrote outside their work folders and that are still there when the
   * job ends. A file that is gone was moved by a committer, and is not reported.
   */
  synchronized void conclude(ObservationLog observations) {
    written.forEach(
        (file, fault) -> {
          if (Files.exists(file)) {
            observations.add(fault);
          }
        });
  }
}
