package dev.partwise.worker.output;

import dev.partwise.job.OutputFile;
import dev.partwise.worker.WorkingFolder;
import java.io.File;
import java.io.IOException;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/** Lists an output folder on the local disk. */
public final class LocalOutput {
  private LocalOutput() {}

  /**
   * Returns the files, with those that are compressed or SequenceFiles decoded.
   *
   * @param location the output, relative to the working folder unless it is absolute
   * @param folder where the working folder's files will be when the checks read them
   */
  public static List<OutputFile> list(String location, Path folder) throws IOException {
    Path output = WorkingFolder.PATH.resolve(location);
    Path destination = folder.resolve(location);
    Decoder decoder = new Decoder(folder.resolve(".decoded"));
    List<OutputFile> files = new ArrayList<>();
    if (!Files.exists(output)) {
      return files;
    }
    try (Stream<Path> tree = Files.walk(output, FileVisitOption.FOLLOW_LINKS)) {
      for (Path file : tree.filter(Files::isRegularFile).toList()) {
        Path below = output.relativize(file);
        // A driver that merges its parts leaves one file in place of the folder.
        Path shown = file.equals(output) ? file.getFileName() : below;
        String name = shown.toString().replace(File.separatorChar, '/');
        if (!isMarker(file.getFileName().toString())) {
          OutputFile.Content content =
              decoder
                  .decode(name, () -> Files.newInputStream(file), hadoopPath(file))
                  .orElse(new OutputFile.Content.Plain(destination.resolve(below).toString()));
          files.add(new OutputFile(name, Files.size(file), content));
        }
      }
    }
    files.sort(Comparator.comparing(OutputFile::name));
    return files;
  }

  /** Whether a file of this name is Hadoop's own: {@code _SUCCESS} or a checksum. */
  public static boolean isMarker(String name) {
    return name.equals("_SUCCESS") || (name.startsWith(".") && name.endsWith(".crc"));
  }

  private static org.apache.hadoop.fs.Path hadoopPath(Path file) {
    return new org.apache.hadoop.fs.Path(file.toUri());
  }
}
