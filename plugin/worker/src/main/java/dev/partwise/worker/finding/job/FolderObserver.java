package dev.partwise.worker.finding.job;

import dev.partwise.protocol.ObservedFault;
import dev.partwise.protocol.OutputNames;
import dev.partwise.protocol.SubmittedJob;
import dev.partwise.worker.driver.log.WorkingFolder;
import dev.partwise.worker.sandbox.standin.StandIns;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.hadoop.mapred.FileOutputFormat;
import org.apache.hadoop.mapred.JobConf;
import org.jspecify.annotations.Nullable;

/** Inspects a job's output folder twice: when the job ends, and again when its driver ends. */
final class FolderObserver {

  /** Files that Hadoop or a well-known format such as Parquet hides on purpose. */
  private static final Pattern METADATA =
      Pattern.compile("_temporary/.*|_partition\\.lst|(.*/)?_(common_)?metadata");

  private final Path folder;
  private final Uncommitted uncommitted;
  private final EmptyParts emptyParts;
  private final int namedFiles;

  private final List<String> hiddenFiles = new ArrayList<>();
  private boolean hadFiles;

  private FolderObserver(Path folder, JobConf conf, int namedFiles) throws IOException {
    this.folder = folder;
    this.namedFiles = namedFiles;
    this.uncommitted = new Uncommitted(folder, conf);
    this.emptyParts = new EmptyParts(folder);
    try (Stream<Path> tree = Files.walk(folder)) {
      tree.filter(Files::isRegularFile).sorted().forEach(this::classify);
    }
  }

  static @Nullable FolderObserver of(@Nullable Path folder, JobConf conf, int namedFiles)
      throws IOException {
    return folder != null && Files.isDirectory(folder)
        ? new FolderObserver(folder, conf, namedFiles)
        : null;
  }

  static @Nullable Path outputOf(JobConf conf) {
    org.apache.hadoop.fs.Path output = FileOutputFormat.getOutputPath(conf);
    return output == null ? null : StandIns.current().fileOf(output);
  }

  /**
   * Describes the output folder as it is now.
   *
   * @param moves maps a folder's original path to its current one, since it may have been moved
   */
  SubmittedJob.Folder describe(UnaryOperator<Path> moves) {
    Path now = moves.apply(folder);
    return new SubmittedJob.Folder(
        WorkingFolder.show(now),
        namedFiles,
        hiddenFiles.stream().filter(name -> Files.exists(now.resolve(name))).toList());
  }

  /**
   * Returns the problems with the job's output folder, such as empty part files or a missing
   * commit. Call it after the driver has ended.
   *
   * @param moves maps a folder's original path to its current one, since it may have been moved
   */
  List<ObservedFault> faults(SubmittedJob job, UnaryOperator<Path> moves) {
    Path now = moves.apply(folder);
    return Stream.concat(
            uncommitted.find(job.name(), now).stream(), emptyParts.find(job, now).stream())
        .toList();
  }

  boolean hadFiles() {
    return hadFiles;
  }

  private void classify(Path file) {
    String name = folder.relativize(file).toString().replace(File.separatorChar, '/');
    hadFiles |= !OutputNames.isMarker(name);
    boolean empty = file.toFile().length() == 0;
    boolean hidden = ("/" + name).contains("/_") || ("/" + name).contains("/.");
    if (!empty && hidden && !OutputNames.isMarker(name) && !METADATA.matcher(name).matches()) {
      hiddenFiles.add(name);
    }
  }
}
