package dev.partwise.worker.finding.job;

import dev.partwise.protocol.OutputFile;
import org.jspecify.annotations.Nullable;

/** Records which task wrote a file, and how. */
final class TaskFile {
  final TaskName task;

  /** Whether {@code TextOutputFormat} writes the file. */
  volatile boolean isText;

  volatile OutputFile.@Nullable Handed handed;

  TaskFile(TaskName task) {
    this.task = task;
  }
}
