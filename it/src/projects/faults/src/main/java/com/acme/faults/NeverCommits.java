package com.acme.faults;

import com.acme.WordCount;
import java.io.IOException;
import org.apache.hadoop.io.IntWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.JobContext;
import org.apache.hadoop.mapreduce.OutputCommitter;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import org.apache.hadoop.mapreduce.lib.output.FileOutputCommitter;
import org.apache.hadoop.mapreduce.lib.output.TextOutputFormat;

public class NeverCommits {
  public static void main(String[] args) throws Exception {
    Job job = WordCount.job(args);
    job.setOutputFormatClass(Format.class);
    job.waitForCompletion(true);
  }

  static class Format extends TextOutputFormat<Text, IntWritable> {
    @Override
    public synchronized OutputCommitter getOutputCommitter(TaskAttemptContext task)
        throws IOException {
      return new FileOutputCommitter(getOutputPath(task), task) {
        @Override
        public void commitJob(JobContext job) throws IOException {
          if (Twin.sound(job)) {
            super.commitJob(job);
          }
        }
      };
    }
  }
}
