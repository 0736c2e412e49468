package com.acme.places;

import com.acme.WordCount;
import java.io.File;
import java.nio.file.Files;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapreduce.Job;

/** Sound drivers that look like those of {@link OnHdfs}. */
public class SoundOnHdfs {
  public static void main(String[] args) throws Exception {
    Job job = WordCount.job(args[0], args[2].equals("download") ? "counts" : args[1]);
    FileSystem files = FileSystem.get(job.getConfiguration());
    if (!job.waitForCompletion(true)) {
      System.exit(1);
    }
    Path extra = new Path(args[1], "extra.txt");
    switch (args[2]) {
      case "settings" -> OnHdfs.write(files, extra, Files.readString(new File(args[3]).toPath()));
      case "upload" -> files.copyFromLocalFile(new Path(args[3]), extra);
      case "output" -> OnHdfs.write(files, extra, args[2]);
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
