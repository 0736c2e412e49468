package dev.partwise.worker.finding.job;

import dev.partwise.protocol.Detail;
import dev.partwise.protocol.Finding;
import dev.partwise.protocol.ObservedFault;
import dev.partwise.protocol.OutputNames;
import dev.partwise.protocol.SubmittedJob;
import dev.partwise.protocol.files.Folders;
import dev.partwise.protocol.hook.Detects;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/**
 * Detects a job that writes only through {@code MultipleOutputs} and leaves empty {@code part-*}
 * files in its output folder.
 */
@Detects(id = EmptyParts.ID, rank = 430, shown = Detects.Shown.ALL)
final class EmptyParts {
  static final String ID = "empty-parts";

  private final List<String> names;

  /** Lists the empty {@code part-*} files in a job's output folder. Call it when the job ends. */
  EmptyParts(Path folder) throws IOException {
    this.names =
        Folders.entries(folder).stream()
            .filter(file -> Files.isRegularFile(file) && file.toFile().length() == 0)
            .map(file -> String.valueOf(file.getFileName()))
            .filter(OutputNames::isDefaultPart)
            .sorted()
            .toList();
  }

  /**
   * Returns the warning about empty part files. Returns nothing if the driver has deleted those
   * files by the end of its run.
   */
  Optional<ObservedFault> find(SubmittedJob job, Path folder) {
    List<String> left = names.stream().filter(name -> Files.exists(folder.resolve(name))).toList();
    SubmittedJob.Folder output = job.folder();
    // If the job also writes to its default output, an empty part file is normal: its partition
    // just had no keys.
    if (left.isEmpty() || output == null || output.namedFiles() == 0 || !job.wroteNothing()) {
      return Optional.empty();
    }
    return Optional.of(
        new ObservedFault(
            Finding.warning(
                ID,
                "Every record was written through MultipleOutputs, so the default part files in "
                    + output.path()
                    + " are empty.",
                Detail.some(left.stream()),
                "Set the output format with LazyOutputFormat.setOutputFormatClass(job, ...), which creates a file only when a record is written to it."),
            output.path()));
  }
}
