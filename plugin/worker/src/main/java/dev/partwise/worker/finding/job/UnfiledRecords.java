package dev.partwise.worker.finding.job;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.partwise.protocol.HiddenValues;
import dev.partwise.protocol.Observation;
import dev.partwise.protocol.OutputFile;
import dev.partwise.protocol.OutputNames;
import dev.partwise.protocol.RunFiles;
import dev.partwise.protocol.files.Folders;
import dev.partwise.worker.hook.RunContext;
import dev.partwise.worker.hook.stream.RecordListener;
import dev.partwise.worker.output.LocalOutput;
import dev.partwise.worker.output.StoredText;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Saves the records that a task writes, as lines of text, if its output format has opened no file.
 * An example is a format that writes to a database. The lines can then be checked like any other
 * output.
 */
final class UnfiledRecords implements RecordListener {
  static final OutputFile.Origin ORIGIN =
      new OutputFile.Origin(true, List.of("records that went to no file"), null);

  private final TaskObserver task;
  private final Path file;
  private final StoredText fields;
  private final @Nullable UnfiledRecords asLocalText;
  private @Nullable Writer lines;
  private boolean hasFile;
  private long count;

  /**
   * The text of the record that was last passed to the record writer. Any SQL statements that the
   * writer executes for this record go on the same line. So the line is only saved when the next
   * record starts.
   */
  private @Nullable String record;

  private final List<String> statements = new ArrayList<>();

  UnfiledRecords(TaskObserver task, Path file) {
    this(task, file, true);
  }

  private UnfiledRecords(TaskObserver task, Path file, boolean isNeutral) {
    this.task = task;
    this.file = file;
    this.fields = new StoredText(isNeutral);
    this.asLocalText =
        isNeutral && LocalOutput.mayHaveLocalText(RunContext.current().request())
            ? new UnfiledRecords(task, localTextOf(file), false)
            : null;
  }

  private static Path localTextOf(Path file) {
    return Path.of(file.getParent() + RunFiles.LOCAL_TEXT).resolve(file.getFileName());
  }

  /**
   * Moves the saved records of each job that wrote no files into the output folder, as part files.
   *
   * @return each moved file, with the job that it belongs to
   */
  static Map<Path, JobObserver> moveTo(Path output, List<JobObserver> jobs) throws IOException {
    // If a FileOutputFormat wrote no file, its records are normally lost, and must not count
    // as output. The exception is a run that is known to have sent data elsewhere, such as
    // to a database.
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
    Map<Path, JobObserver> moved = new HashMap<>();
    for (JobObserver job : Files.isRegularFile(output) ? List.<JobObserver>of() : unfiled) {
      for (Path part : Folders.entries(job.unfiled())) {
        Path folder = isFree ? output : output.resolve("job-" + (jobs.indexOf(job) + 1));
        moved.put(
            Files.move(part, Files.createDirectories(folder).resolve(part.getFileName())), job);
        if (Files.exists(localTextOf(part))) {
          Path local =
              Path.of(RunContext.current().request().places().folder(), RunFiles.LOCAL_TEXT)
                  .resolve(output.relativize(folder));
          Files.move(localTextOf(part), Files.createDirectories(local).resolve(part.getFileName()));
        }
      }
    }
    return moved;
  }

  @Override
  public synchronized void wrote(Object writer, @Nullable Object key, @Nullable Object value) {
    if (asLocalText != null) {
      asLocalText.wrote(writer, key, value);
    }
    // Skip the record if the output format writes a file, or if the record goes through
    // MultipleOutputs. In the second case the writer argument is the base output path, a
    // String.
    if (hasFile || writer instanceof String) {
      return;
    }
    hasFile = task.hasOpenedItsOutput();
    if (!hasFile) {
      record = fields.of(key, value);
    }
  }

  @Override
  public synchronized void writing(@Nullable Object key, @Nullable Object value) {
    if (asLocalText != null) {
      asLocalText.writing(key, value);
    }

    endLine();
    count++;
  }

  /** Returns how many records the task has started to write. */
  synchronized long count() {
    return count;
  }

  /** Appends an SQL statement that the record writer has executed to the latest record's line. */
  synchronized void sent(String sql, List<@Nullable Object> values) {
    if (asLocalText != null) {
      asLocalText.sent(sql, values);
    }

    if (!hasFile) {
      statements.addAll(fields.ofStatement(sql, values));
    }
  }

  @Override
  public synchronized void taskEnded(boolean failed) {
    if (asLocalText != null) {
      asLocalText.taskEnded(failed);
    }

    endLine();
    try {
      if (lines != null) {
        lines.close();
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private void endLine() {
    if (record == null) {
      return;
    }
    try {
      if (lines == null) {
        Files.createDirectories(file.getParent());
        lines = Files.newBufferedWriter(file, ISO_8859_1);
      }
      lines.append(HiddenValues.append(record, statements)).append('\n');
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    record = null;
    statements.clear();
  }
}
