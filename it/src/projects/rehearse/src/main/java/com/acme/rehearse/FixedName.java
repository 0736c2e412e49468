package com.acme.rehearse;

import java.io.IOException;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.IntWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import org.apache.hadoop.mapreduce.lib.output.TextOutputFormat;

/** Has every reducer write {@code totals.csv}. The twin puts the task's number in the name. */
public class FixedName {
  public static void main(String[] args) throws Exception {
    Job job = StoreTotals.job(args);
    job.getConfiguration().set("mapreduce.output.textoutputformat.separator", ",");
    job.setOutputFormatClass(Csv.class);
    StoreTotals.run(job);
  }

  static class Csv extends TextOutputFormat<Text, IntWritable> {
    @Override
    public Path getDefaultWorkFile(TaskAttemptContext task, String extension) throws IOException {
      boolean sound = task.getConfiguration().getBoolean("sound", false);
      Path folder = super.getDefaultWorkFile(task, extension).getParent();
      return new Path(folder, sound ? getUniqueFile(task, "totals", ".csv") : "totals.csv");
    }
  }
}
