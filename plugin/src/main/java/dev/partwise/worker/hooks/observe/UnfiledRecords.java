package dev.partwise.worker.hooks.observe;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.partwise.files.Folders;
import dev.partwise.model.Observation;
import dev.partwise.model.OutputNames;
import dev.partwise.worker.hooks.RunContext;
import dev.partwise.worker.hooks.stream.RecordListener;
import dev.partwise.worker.output.FieldLines;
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
  private final FieldLines fields = new FieldLines();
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
    // A format for files that has made none has lost its records, unless it has sent them
    // somewhere.
    boolean sent =
        RunContext.current().observations().all().stream()
            .anyMatch(Observation.WroteOutside.class::isInstance);
    List<JobObserver> unfiled =
        jobs.stream()
            .filter(
                job ->
                    job.sentRecordsElsewhere()
                        && (sent || !OutputFormatCode.isForFiles(job.conf())))
            .toList();
    boolean isFree =
        Folders.entries(output).stream()
                .allMatch(entry -> OutputNames.isMarker(String.valueOf(entry.getFileName())))
            && unfiled.size() == 1;
    for (JobObserver job : Files.isRegularFile(output) ? List.<JobObserver>of() : unfiled) {
      for (Path part : Folders.entries(job.unfiled())) {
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
        lines.append(fields.of(key, value)).append('\n');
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
