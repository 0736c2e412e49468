package dev.partwise.worker.hooks.observe;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.partwise.files.Folders;
import dev.partwise.model.OutputNames;
import dev.partwise.worker.hooks.stream.RecordListener;
import dev.partwise.worker.output.RecordText;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Keeps as lines what a task hands to an output format that has opened no file, such as that of a
 * database.
 */
final class UnfiledRecords implements RecordListener {
  private final TaskObserver task;
  private final Path file;
  private @Nullable Writer lines;
  private boolean hasFile;

  UnfiledRecords(TaskObserver task, Path file) {
    this.task = task;
    this.file = file;
  }

  /**
   * Moves those of the jobs that made no files into the output, under the names that their files
   * would have had.
   */
  static void moveTo(Path output, List<JobObserver> jobs) throws IOException {
    boolean isFree =
        Folders.entries(output).stream()
                .allMatch(entry -> OutputNames.isMarker(String.valueOf(entry.getFileName())))
            && jobs.stream().filter(JobObserver::sentRecordsElsewhere).count() == 1;
    for (JobObserver job : jobs) {
      for (Path part :
          job.sentRecordsElsewhere() && !Files.isRegularFile(output)
              ? Folders.entries(job.unfiled())
              : List.<Path>of()) {
        Path folder = isFree ? output : output.resolve("job-" + (jobs.indexOf(job) + 1));
        Files.move(part, Files.createDirectories(folder).resolve(part.getFileName()));
      }
    }
  }

  @Override
  public synchronized void wrote(Object writer, @Nullable Object key, @Nullable Object value) {
    // MultipleOutputs names its writers by their paths.
    if (hasFile || writer instanceof String) {
      return;
    }
    hasFile = task.hasOpenedItsOutput();
    try {
      if (!hasFile) {
        if (lines == null) {
          Files.createDirectories(file.getParent());
          lines = Files.newBufferedWriter(file, ISO_8859_1);
        }
        lines.append(RecordText.lineOfFields(key, value)).append('\n');
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  @Override
  public synchronized void taskEnded(boolean failed) {
    try {
      if (lines != null) {
        lines.close();
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
