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

/** A task ends with an output file still open. */
@Detects(id = UnclosedFile.ID, rank = 220, shown = Detects.Shown.AS_ONE_LIST)
final class UnclosedFile {
  static final String ID = "unclosed-file";

  /** Whether {@code MultipleOutputs} has opened each of the task's files. */
  private final Map<ObservedStream, Boolean> streams = new LinkedHashMap<>();

  void opened(ObservedStream stream, boolean byMultipleOutputs) {
    streams.put(stream, byMultipleOutputs);
  }

  /** Forgets the open files that the task has deleted, and so has given up. */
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

  /** Lets go of the files as the end of a task's JVM would: what is still buffered is lost. */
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
