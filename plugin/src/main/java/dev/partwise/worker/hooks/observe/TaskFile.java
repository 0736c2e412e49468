package dev.partwise.worker.hooks.observe;

import dev.partwise.model.OutputFile;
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
