package dev.partwise.worker.finding.job;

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
import org.apache.hadoop.mapreduce.lib.output.FileOutputCommitter;
import org.jspecify.annotations.Nullable;

/** A job's output folder, looked at when the job ends and again when its driver does. */
final class FolderObserver {

  /** Hidden on purpose, by Hadoop or by well-known formats such as Parquet. */
  private static final Pattern METADATA =
      Pattern.compile("_temporary/.*|_partition\\.lst|(.*/)?_(common_)?metadata");

  private final Path folder;
  private final boolean holdsTemporary;
  private final boolean lacksSuccess;
  private final int namedFiles;
  private final List<String> emptyParts = new ArrayList<>();
  private final List<String> hiddenFiles = new ArrayList<>();
  private boolean hadFiles;

  private FolderObserver(Path folder, JobConf conf, int namedFiles) throws IOException {
    this.folder = folder;
    this.namedFiles = namedFiles;
    this.holdsTemporary =
        Files.exists(folder.resolve(FileOutputCommitter.PENDING_DIR_NAME))
            && !conf.getBoolean("mapreduce.fileoutputcommitter.cleanup.skipped", false);
    this.lacksSuccess =
        conf.getBoolean(FileOutputCommitter.SUCCESSFUL_JOB_OUTPUT_DIR_MARKER, true)
            && !Files.exists(folder.resolve(FileOutputCommitter.SUCCEEDED_FILE_NAME));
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

  /** Takes what says where a folder is now. */
  SubmittedJob.Folder describe(UnaryOperator<Path> moves) {
    Path now = moves.apply(folder);
    return new SubmittedJob.Folder(
        WorkingFolder.show(now),
        Files.exists(now),
        holdsTemporary,
        lacksSuccess,
        namedFiles,
        stillThere(emptyParts, now),
        stillThere(hiddenFiles, now));
  }

  boolean hadFiles() {
    return hadFiles;
  }

  private void classify(Path file) {
    String name = folder.relativize(file).toString().replace(File.separatorChar, '/');
    hadFiles |= !OutputNames.isMarker(name);
    boolean empty = file.toFile().length() == 0;
    boolean hidden = ("/" + name).contains("/_") || ("/" + name).contains("/.");
    if (empty && OutputNames.isDefaultPart(name)) {
      emptyParts.add(name);
    } else if (!empty
        && hidden
        && !OutputNames.isMarker(name)
        && !METADATA.matcher(name).matches()) {
      hiddenFiles.add(name);
    }
  }

  private static List<String> stillThere(List<String> names, Path now) {
    return names.stream().filter(name -> Files.exists(now.resolve(name))).toList();
  }
}
