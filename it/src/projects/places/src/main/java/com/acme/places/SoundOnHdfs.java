package com.acme.places;

import com.acme.WordCount;
import java.io.File;
import java.nio.file.Files;
import org.apache.hadoop.fs.FileContext;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapreduce.Job;

/** Sound drivers that look like those of {@link OnHdfs}. */
public class SoundOnHdfs {
  public static void main(String[] args) throws Exception {
    String input = args[2].equals("joined") ? new File(args[0], ".").getPath() : args[0];
    Job job = WordCount.job(input, args[2].matches("download|context") ? "counts" : args[1]);
    FileSystem files = FileSystem.get(job.getConfiguration());
    if (!job.waitForCompletion(true)) {
      System.exit(1);
    }
    Path extra = new Path(args[1], "extra.txt");
    switch (args[2]) {
      case "settings" -> OnHdfs.write(files, extra, Files.readString(new File(args[3]).toPath()));
      case "upload" -> files.copyFromLocalFile(new Path(args[3]), extra);
      case "context" ->
          FileContext.getFileContext(job.getConfiguration())
              .rename(new Path("counts"), new Path(args[1]));
      case "local-report" -> Files.writeString(new File(args[3]).toPath(), "done\n");
      case "own-path" ->
          OnHdfs.write(files, extra, files.makeQualified(new Path(args[0])).toString());
      case "output", "joined" -> OnHdfs.write(files, extra, args[2]);
      case "download" -> files.copyToLocalFile(new Path("counts"), new Path(args[1]));
      case "checked-rename" -> {
        if (!files.rename(new Path(args[1], "part-r-00000"), new Path(args[1], "a/b.txt"))) {
          files.mkdirs(new Path(args[1], "a"));
          files.rename(new Path(args[1], "part-r-00000"), new Path(args[1], "a/b.txt"));
        }
      }
      default -> throw new IllegalArgumentException(args[2]);
    }
  }
}
