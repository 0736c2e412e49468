package dev.partwise.worker.output;

import dev.partwise.protocol.FileFormat;
import dev.partwise.protocol.OutputFile;
import dev.partwise.protocol.OutputNames;
import dev.partwise.protocol.RunFiles;
import dev.partwise.protocol.RunRequest;
import dev.partwise.worker.driver.log.Stacks;
import dev.partwise.worker.driver.log.WorkingFolder;
import java.io.File;
import java.io.IOException;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.apache.hadoop.mapred.JobConf;
import org.jspecify.annotations.Nullable;

/**
 * Lists and decodes an output folder on the local disk.
 *
 * @param jobs the settings of the jobs that the driver submitted
 * @param writers returns the job that wrote a file, or empty if no job did
 */
public record LocalOutput(
    RunRequest request, List<JobConf> jobs, Function<Path, Optional<Writer>> writers) {

  /**
   * The job that wrote a file, the number of its task if known, and how the task wrote the file.
   */
  public record Writer(JobConf job, @Nullable Integer task, OutputFile.Origin origin) {}

  /**
   * Returns the output files. Compressed files and files of binary records are decoded.
   *
   * @param location the output folder, either absolute or relative to the working folder
   */
  public List<OutputFile> list(String location) throws IOException {
    // After the run, the files are moved to the job's results folder, and the checks read
    // them there. So report each file under its future path in that folder.
    Path folder = Path.of(request.places().folder());
    Path output = WorkingFolder.PATH.resolve(location);
    Path destination = folder.resolve(location);

    List<OutputFile> files = new ArrayList<>();
    if (!Files.exists(output)) {
      return files;
    }
    RunRequest.Program program = request.program();
    try (Decoder decoder = new Decoder(jobs, program.classPath(), program.readers(), true);
        Stream<Path> tree = Files.walk(output, FileVisitOption.FOLLOW_LINKS)) {
      for (Path file : tree.filter(Files::isRegularFile).toList()) {
        Path below = output.relativize(file);
        // If the driver merged the part files, the output is a single file instead of a folder.
        Path shown = file.equals(output) ? file.getFileName() : below;
        String name = shown.toString().replace(File.separatorChar, '/');
        if (!OutputNames.isMarker(name) && !FileFormat.isParquetSummary(file)) {
          Optional<Writer> writer = writers.apply(file);
          OutputFile.Content content =
              decode(decoder, name, file, writer.orElse(null))
                  .orElse(
                      new OutputFile.Content.Plain(
                          destination.resolve(below).toString(),
                          writer.map(Writer::origin).orElse(OutputFile.Origin.UNKNOWN)));
          files.add(
              new OutputFile(
                  name, Files.size(file), content, writer.map(Writer::task).orElse(null)));
        }
      }
    }
    files.sort(Comparator.comparing(OutputFile::name));
    return files;
  }

  /**
   * Returns whether the job's {@code expected/} files may have been written by an older release,
   * which printed records in the machine's time zone and locale; see {@link RunFiles#LOCAL_TEXT}.
   */
  public static boolean mayHaveLocalText(RunRequest request) {
    return request.conditions().applied().isEmpty()
        && !request.data().inputOverridden()
        && Files.isDirectory(Path.of(request.places().expectedFolder()))
        && !Decoder.isJvmNeutral();
  }

  private Optional<OutputFile.Content> decode(
      Decoder decoder, String name, Path file, @Nullable Writer writer) {
    try {
      OutputFile.Content.Decoded decoded =
          decoder.decode(file, writer, Path.of(request.places().folder(), ".decoded", name));
      if (decoded != null
          && mayHaveLocalText(request)
          && SequenceFiles.mayPrintLocally(decoded.types())) {
        new Decoder(jobs, List.of(), List.of(), false)
            .decode(file, writer, Path.of(request.places().folder(), RunFiles.LOCAL_TEXT, name));
      }
      return Optional.ofNullable(decoded)
          .map(
              own ->
                  new OutputFile.Content.Decoded(
                      own.file(), own.types(), own.json(), decodeExpected(decoder, name, writer)));
    } catch (IOException e) {
      return Optional.of(new OutputFile.Content.Unreadable(Stacks.describe(e).root().toString()));
    }
  }

  /**
   * Decodes the file in {@code expected/} that has the same name as a binary output file. Normally
   * {@code expected/} holds the decoded text, but a user may have copied the binary file there.
   * Returns null if {@code expected/} has no such binary file.
   */
  private OutputFile.Content.@Nullable Decoded decodeExpected(
      Decoder decoder, String name, @Nullable Writer writer) {
    Path stored = Path.of(request.places().expectedFolder(), name);
    Path text = Path.of(request.places().folder(), ".decoded-expected", name);
    try {
      return Files.isRegularFile(stored) ? decoder.decode(stored, writer, text) : null;
    } catch (IOException e) {
      // The file in expected/ cannot be decoded. No error is needed here, because the
      // comparison will report that the file does not match the output.
      return null;
    }
  }
}
