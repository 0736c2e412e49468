package dev.partwise.template.input;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import org.apache.hadoop.conf.Configured;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.fs.PathFilter;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;

/** Chooses a job's input files, for any of Hadoop's file input formats. */
public final class InputFiles extends Configured implements PathFilter {
  /** Adds a file, a glob, or a folder with its subfolders. */
  public static void add(Job job, String path) throws IOException {
    FileInputFormat.addInputPath(job, new Path(path));
    FileInputFormat.setInputDirRecursive(job, true);
    FileInputFormat.setInputPathFilter(job, InputFiles.class);
  }

  /**
   * Skips empty .gz and .bz2 files, because Hadoop would fail on an empty .gz. Throws for a .bz2
   * file that is not bzip2, which Hadoop would silently read as empty.
   */
  @Override
  public boolean accept(Path file) {
    try {
      FileSystem fs = file.getFileSystem(getConf());
      if (!file.getName().matches(".*\\.(gz|bz2)") || fs.getFileStatus(file).isDirectory()) {
        return true;
      }
      try (InputStream in = fs.open(file)) {
        int first = in.read();
        if (first >= 0 && file.getName().endsWith(".bz2") && (first != 'B' || in.read() != 'Z')) {
          throw new IOException("not a bzip2 file");
        }
        return first >= 0;
      }
    } catch (IOException e) {
      throw new UncheckedIOException("Cannot read " + file + ": " + e.getMessage(), e);
    }
  }
}
