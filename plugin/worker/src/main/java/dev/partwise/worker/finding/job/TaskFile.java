package dev.partwise.worker.finding.job;

import dev.partwise.protocol.OutputFile;
import org.jspecify.annotations.Nullable;

/** What is known of a file that a task has written. */
final class TaskFile {
  final TaskName task;

  /** Whether a text format writes it. */
  volatile boolean isText;

  volatile OutputFile.@Nullable Handed handed;

  TaskFile(TaskName task) {
    this.task = task;
  }
}
