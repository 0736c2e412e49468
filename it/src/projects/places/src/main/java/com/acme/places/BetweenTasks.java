package com.acme.places;

import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapred.FileInputFormat;
import org.apache.hadoop.mapred.FileOutputFormat;
import org.apache.hadoop.mapred.JobClient;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapred.lib.IdentityMapper;
import org.apache.hadoop.mapred.lib.IdentityReducer;

/**
 * A mapper leaves a note for the reducer or the driver: on its own disk or, as the twin, on the
 * default file system.
 */
public class BetweenTasks {
  public static void main(String[] args) throws IOException {
    JobConf job = new JobConf(BetweenTasks.class);
    job.set("reader", args[2]);
    job.set(
        "note",
        new Path("note.txt")
            .makeQualified(FileSystem.get(job).getUri(), FileSystem.get(job).getWorkingDirectory())
            .toString());
    job.setMapperClass(Writes.class);
    job.setReducerClass(Reads.class);
    FileInputFormat.setInputPaths(job, new Path(args[0]));
    FileOutputFormat.setOutputPath(job, new Path(args[1]));
    JobClient.runJob(job);
    if (args[2].equals("driver")) {
      read(job);
    }
  }

  private static void read(JobConf job) throws IOException {
    (job.getBoolean("sound", false)
            ? FileSystem.get(job).open(new Path(job.get("note")))
            : new FileInputStream("note.txt"))
        .close();
  }

  static class Writes extends IdentityMapper<Object, Object> {
    @Override
    public void configure(JobConf job) {
      // HDFS lets one task write a file at a time.
      if (job.getInt("mapreduce.task.partition", 0) != 0) {
        return;
      }
      try {
        (job.getBoolean("sound", false)
                ? FileSystem.get(job).create(new Path(job.get("note")))
                : new FileOutputStream("note.txt"))
            .close();
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }
  }

  static class Reads extends IdentityReducer<Object, Object> {
    @Override
    public void configure(JobConf job) {
      try {
        if (job.get("reader").equals("reducer")) {
          read(job);
        }
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }
  }
}
