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

/** A job writes only through {@code MultipleOutputs}, and leaves empty default files as well. */
@Detects(id = EmptyParts.ID, rank = 430, shown = Detects.Shown.ALL)
final class EmptyParts {
  static final String ID = "empty-parts";

  private final List<String> names;

  /** Looks at a job's folder as the job ends. */
  EmptyParts(Path folder) throws IOException {
    this.names =
        Folders.entries(folder).stream()
            .filter(file -> Files.isRegularFile(file) && file.toFile().length() == 0)
            .map(file -> String.valueOf(file.getFileName()))
            .filter(OutputNames::isDefaultPart)
            .sorted()
            .toList();
  }

  /** Returns the fault, unless the driver has removed those files by the end of its run. */
  Optional<ObservedFault> find(SubmittedJob job, Path folder) {
    List<String> left = names.stream().filter(name -> Files.exists(folder.resolve(name))).toList();
    SubmittedJob.Folder output = job.folder();
    // If the default output gets records too, an empty part is a partition without keys.
    if (left.isEmpty() || output == null || output.namedFiles() == 0 || !job.wroteNothing()) {
      return Optional.empty();
    }
    return Optional.of(
        new ObservedFault(
            Finding.warning(
                ID,
                "Every record went through MultipleOutputs, so the default files in "
                    + output.path()
                    + " are empty.",
                Detail.some(left.stream()),
                "Set the format with LazyOutputFormat.setOutputFormatClass(job, ...), which makes a file only for its first record."),
            output.path()));
  }
}
