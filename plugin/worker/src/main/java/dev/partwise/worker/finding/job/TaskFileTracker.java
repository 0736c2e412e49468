package dev.partwise.worker.finding.job;

import dev.partwise.worker.driver.log.WorkingFolder;
import dev.partwise.worker.hook.ObservationLog;
import java.io.File;
import java.nio.file.Path;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Tracks the files that one job's tasks write, and follows them to their final paths as the
 * committer renames them.
 */
final class TaskFileTracker {
  private static final Pattern WORK_FOLDER =
      Pattern.compile("_temporary/\\d+/(_temporary/attempt|task)_[^/]+/");

  private final ObservationLog observations;
  private final NavigableMap<String, TaskFile> writers = new TreeMap<>();

  private int namedFiles;
  private boolean concluded;

  TaskFileTracker(ObservationLog observations) {
    this.observations = observations;
  }

  /** Returns the path that a file will have after it is committed, for use in messages. */
  static String show(Path path) {
    return WORK_FOLDER.matcher(WorkingFolder.show(path)).replaceFirst("");
  }

  synchronized void created(Path file, TaskFile written, boolean named) {
    // When counting the files written through MultipleOutputs, skip those whose name or
    // folder starts with _ or a dot, such as a file of rejected records.
    Matcher work = WORK_FOLDER.matcher(WorkingFolder.show(file));
    boolean hidden =
        work.find() && WorkingFolder.show(file).substring(work.end()).matches("(.*/)?[_.].*");
    namedFiles += named && !hidden ? 1 : 0;
    claim(file.toString(), written);
  }

  /**
   * Called when a task deletes a path. Forgets the files that this task wrote below the path, but
   * not the files of other tasks. A commit deletes a file before it replaces it, so forgetting
   * those would hide that one task overwrote another task's file.
   */
  synchronized void deleted(Path path, TaskName task) {
    writers.computeIfPresent(path.toString(), (name, file) -> file.task.equals(task) ? null : file);
    below(path).values().removeIf(file -> file.task.equals(task));
  }

  synchronized void moved(Path from, Path to) {
    Map<String, TaskFile> moving = new TreeMap<>(below(from));
    below(from).clear();
    TaskFile writer = writers.remove(from.toString());
    if (writer != null) {
      moving.put(from.toString(), writer);
    }
    moving.forEach(
        (file, written) -> claim(to + file.substring(from.toString().length()), written));
  }

  /**
   * Marks the end of the job. A file that is replaced after this is not reported, because the
   * driver replaces it on purpose.
   */
  synchronized void conclude() {
    concluded = true;
  }

  /**
   * Returns which task wrote a file, and how. It finds the file even if the driver has renamed it.
   */
  synchronized Optional<TaskFile> writerOf(Path file) {
    return Optional.ofNullable(writers.get(file.toString()));
  }

  synchronized int namedFiles() {
    return namedFiles;
  }

  private void claim(String file, TaskFile written) {
    TaskFile earlier = writers.put(file, written);
    if (!concluded && earlier != null) {
      OverwrittenFile.find(Path.of(file), earlier.task, written.task).ifPresent(observations::add);
    }
  }

  private Map<String, TaskFile> below(Path folder) {
    String prefix = folder + File.separator;
    return writers.subMap(prefix, prefix + Character.MAX_VALUE);
  }

  /** Whether the job's tasks have written any file and not deleted it. */
  synchronized boolean any() {
    return !writers.isEmpty();
  }
}
