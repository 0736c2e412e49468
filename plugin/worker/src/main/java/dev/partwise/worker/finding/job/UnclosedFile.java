package dev.partwise.worker.finding.job;

import dev.partwise.protocol.Detail;
import dev.partwise.protocol.Finding;
import dev.partwise.protocol.ObservedFault;
import dev.partwise.protocol.hook.Detects;
import dev.partwise.worker.hook.ObservationLog;
import java.io.IOException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Detects a task that ends with an output file still open. */
@Detects(id = UnclosedFile.ID, rank = 220, shown = Detects.Shown.AS_ONE_LIST)
final class UnclosedFile {
  static final String ID = "unclosed-file";

  /** The streams that the task has opened, each with whether {@code MultipleOutputs} opened it. */
  private final Map<ObservedStream, Boolean> streams = new LinkedHashMap<>();

  void opened(ObservedStream stream, boolean byMultipleOutputs) {
    streams.put(stream, byMultipleOutputs);
  }

  /**
   * Forgets the open files under a path that the task has deleted, since their content is unwanted.
   */
  void deleted(Path path) {
    streams.keySet().removeIf(stream -> !stream.isClosed() && stream.path().startsWith(path));
  }

  /** Reports the files that are open at the end of a task that has succeeded. */
  void report(TaskName task, ObservationLog observations) {
    streams.forEach(
        (stream, byMultipleOutputs) -> {
          if (!stream.isClosed()) {
            observations.add(fault(TaskFileTracker.show(stream.path()), task, byMultipleOutputs));
          }
        });
  }

  /**
   * Closes the files that the task has left open, without flushing the task's buffers. Buffered
   * data is lost, as it would be when a task's JVM exits on a cluster.
   */
  void closeAll() throws IOException {
    for (ObservedStream stream : streams.keySet()) {
      if (!stream.isClosed()) {
        stream.close();
      }
    }
  }

  private static ObservedFault fault(String path, TaskName task, boolean byMultipleOutputs) {
    return new ObservedFault(
        Finding.failure(
            ID,
            "A task ended with an output file still open, which leaves it empty or cut short.",
            List.of(new Detail.Text(path + ", by " + task)),
            byMultipleOutputs
                ? "Call close() on the MultipleOutputs in the task's cleanup(), or in its close() with the mapred API."
                : "Close the stream in the RecordWriter's close() or the task's cleanup()."),
        path);
  }
}
