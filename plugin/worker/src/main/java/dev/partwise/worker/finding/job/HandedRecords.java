package dev.partwise.worker.finding.job;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.partwise.protocol.OutputFile;
import dev.partwise.worker.hook.jdk.JdkCalls;
import dev.partwise.worker.hook.stream.RecordListener;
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
 * Saves the records that a task attempt passes to each of its record writers, as lines of text.
 * When {@code hadoop:rehearse} cannot decode a job's output files, it compares these lines between
 * runs instead.
 */
final class HandedRecords implements RecordListener {
  private static final String MAIN = "part";

  private final Path folder;
  private final String job;
  private final TaskName task;
  private final StoredText fields = new StoredText(true);
  private final Map<String, Destination> destinations = new HashMap<>();

  /**
   * The files that were opened during the current call of {@code write}. They are assigned to a
   * record writer as soon as it is known which writer the call uses.
   */
  private final List<TaskFile> unassigned = new ArrayList<>();

  private String line = "";

  /**
   * Whether saving a record has failed. The saved records are then not used: the job's output files
   * are compared byte by byte instead, or reported as not compared.
   */
  private boolean incomplete;

  private record Destination(Path path, Writer lines, List<TaskFile> files) {}

  /**
   * Creates a listener for one task attempt.
   *
   * @param job a prefix for the names of the saved records, which distinguishes the jobs of a
   *     driver
   */
  HandedRecords(Path folder, String job, TaskName task) {
    this.folder = folder;
    this.job = job;
    this.task = task;
  }

  synchronized void opened(TaskFile file, boolean byMultipleOutputs) {
    (byMultipleOutputs ? unassigned : destination(MAIN).files()).add(file);
  }

  @Override
  public synchronized void writing(@Nullable Object key, @Nullable Object value) {
    unassigned.clear();
    try {
      // Convert the record to text before it is written. Writing may use the record up, for
      // example by advancing the position of a ByteBuffer.
      line = fields.ofStored(key, value);
    } catch (RuntimeException | StackOverflowError e) {
      incomplete = true;
    }
  }

  @Override
  public synchronized void wrote(Object writer, @Nullable Object key, @Nullable Object value) {
    // For a record written through MultipleOutputs, the writer argument is the base output
    // path, as a String. Any other record goes to the task's main output.
    Destination destination = destination(writer instanceof String path ? path : MAIN);
    destination.files().addAll(unassigned);
    unassigned.clear();
    try {
      destination.lines().append(line).append('\n');
    } catch (IOException e) {
      incomplete = true;
    }
  }

  @Override
  public synchronized void taskEnded(boolean failed) {
    destinations.forEach(
        (name, destination) -> {
          try {
            destination.lines().close();
          } catch (IOException e) {
            throw new UncheckedIOException(e);
          }
          OutputFile.Handed handed =
              new OutputFile.Handed(
                  job + name + task.fileSuffix() + ", as handed to its writer",
                  destination.path().toString());
          destination.files().forEach(file -> file.handed = incomplete ? null : handed);
        });
  }

  private Destination destination(String name) {
    Path path = folder.resolve(Integer.toString(destinations.size()));
    return destinations.computeIfAbsent(
        name,
        unused ->
            JdkCalls.unobserved(
                () -> {
                  Files.createDirectories(folder);
                  return new Destination(
                      path, Files.newBufferedWriter(path, ISO_8859_1), new ArrayList<>());
                }));
  }
}
