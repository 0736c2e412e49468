package dev.partwise.worker.hooks.records;

import dev.partwise.model.FileFormat;
import dev.partwise.model.JobPlan;
import dev.partwise.model.OutputNames;
import dev.partwise.model.RecordObservation;
import dev.partwise.weave.After;
import dev.partwise.weave.Before;
import dev.partwise.worker.hooks.RunContext;
import dev.partwise.worker.hooks.guard.OwnedPaths;
import dev.partwise.worker.hooks.standin.StandIns;
import dev.partwise.worker.log.WorkingFolder;
import dev.partwise.worker.settings.JobSettings;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;

/** Sees which files a job leaves out, and which it reads as lines. */
public final class InputHooks {
  /** What Hadoop, Parquet, Spark, Git, editors and desktops put beside data. */
  private static final String BOOKKEEPING =
      "_(SUCCESS|partwise\\.txt|metadata|common_metadata|index|masterindex|partitions?(\\.lst)?"
          + "|(started|committed)_.*|README.*)"
          + "|\\.(DS_Store|_.*|git.*|hg.*|keep|directory|editorconfig|~lock.*|#.*|nfs.*|.*\\.(crc|sw[a-p])|.*~)";

  private InputHooks() {}

  @After(
      in = {
        "mapreduce.lib.input.FileInputFormat$MultiPathFilter",
        "mapred.FileInputFormat$MultiPathFilter"
      })
  public static boolean accept(boolean accepted, Object filter, org.apache.hadoop.fs.Path path) {
    String name = path.getName();
    if (!accepted
        && (name.startsWith("_") || name.startsWith("."))
        && !OutputNames.isMarker(name)
        && !name.matches(BOOKKEEPING)
        && RunRecords.current() != null) {
      File file = localFile(path);
      if (file.isFile() && file.length() > 0 && isGiven(file.toPath())) {
        RunContext.current()
            .observations()
            .add(new RecordObservation.InputSkipped(WorkingFolder.show(file.toPath())));
      }
    }
    return accepted;
  }

  @Before(in = "mapreduce.lib.input.LineRecordReader")
  public static void initialize(Object reader, Object split, Object context) throws IOException {
    if (split instanceof org.apache.hadoop.mapreduce.lib.input.FileSplit file) {
      readsLines(reader, file);
    }
  }

  @After(in = "mapred.LineRecordReader", method = "<init>")
  public static void created(
      Object reader, Configuration conf, org.apache.hadoop.mapred.FileSplit split, byte[] delimiter)
      throws IOException {
    readsLines(
        reader,
        new org.apache.hadoop.mapreduce.lib.input.FileSplit(
            split.getPath(), split.getStart(), split.getLength(), null));
  }

  @After(in = "mapreduce.lib.input.LineRecordReader")
  public static boolean nextKeyValue(boolean more, Object reader) {
    TaskRecords task = more ? TaskRecords.current() : null;
    if (task != null) {
      task.position().gaveLine(reader);
    }
    return more;
  }

  @After(in = "mapred.LineRecordReader")
  public static boolean next(boolean more, Object reader, LongWritable offset, Text line) {
    return nextKeyValue(more, reader);
  }

  private static void readsLines(
      Object reader, org.apache.hadoop.mapreduce.lib.input.FileSplit split) throws IOException {
    TaskRecords task = TaskRecords.current();
    if (task != null) {
      task.position().readsLines(reader, split);
    }
    File file = localFile(split.getPath());
    FileFormat format =
        task != null && file.isFile() && file.canRead() ? FileFormat.of(file.toPath()) : null;
    if (task != null && format != null) {
      RunContext.current()
          .observations()
          .add(
              new RecordObservation.WrongInputFormat(
                  JobSettings.inputFormat(task.conf()), WorkingFolder.show(file.toPath()), format));
    }
  }

  /** A job that hides one of its own files from the next job means to. */
  private static boolean isGiven(Path file) {
    return !OwnedPaths.current().isPrivate(file)
        || file.startsWith(WorkingFolder.PATH.resolve(JobPlan.INPUT));
  }

  private static File localFile(org.apache.hadoop.fs.Path path) {
    return StandIns.current().fileOf(path).toFile();
  }
}
