package com.acme.rehearse;

import java.io.IOException;
import org.apache.hadoop.fs.FSDataOutputStream;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.IntWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.JobContext;
import org.apache.hadoop.mapreduce.OutputCommitter;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import org.apache.hadoop.mapreduce.lib.output.FileOutputCommitter;
import org.apache.hadoop.mapreduce.lib.output.TextOutputFormat;

/** Its committer names a marker after a field that only the driver sets. */
public class StaticCommitter {
  private static String day = "unset";

  public static void main(String[] args) throws Exception {
    day = "monday";
    Job job = StoreTotals.job(args);
    job.getConfiguration().set("day", day);
    job.setOutputFormatClass(Marking.class);
    StoreTotals.run(job);
  }

  static class Marking extends TextOutputFormat<Text, IntWritable> {
    @Override
    public synchronized OutputCommitter getOutputCommitter(TaskAttemptContext task)
        throws IOException {
      return new FileOutputCommitter(getOutputPath(task), task) {
        @Override
        public void commitJob(JobContext job) throws IOException {
          super.commitJob(job);
          Path marker = new Path(Marking.getOutputPath(job), "day.txt");
          try (FSDataOutputStream out =
              marker.getFileSystem(job.getConfiguration()).create(marker)) {
            out.writeBytes((StoreTotals.sound() ? job.getConfiguration().get("day") : day) + "\n");
          }
        }
      };
    }
  }
}
