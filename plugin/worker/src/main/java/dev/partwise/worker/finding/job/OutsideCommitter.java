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
 * A task writes a file outside its attempt's work folder, where the committer cannot take it back.
 */
@Detects(id = OutsideCommitter.ID, rank = 450, shown = Detects.Shown.AS_ONE_LIST)
final class OutsideCommitter {
  static final String ID = "outside-committer";

  private final Map<Path, ObservedFault> written = new TreeMap<>();

  /**
   * Notes such a file.
   *
   * @param byBaseOutputPath whether a name that was given to {@code MultipleOutputs} led there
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

  /** Reports the files that no committer has moved by the end of the job. */
  synchronized void conclude(ObservationLog observations) {
    written.forEach(
        (file, fault) -> {
          if (Files.exists(file)) {
            observations.add(fault);
          }
        });
  }
}
