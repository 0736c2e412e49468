package com.acme.faults;

import com.acme.WordCount;
import java.io.IOException;
import org.apache.hadoop.io.IntWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.OutputCommitter;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import org.apache.hadoop.mapreduce.lib.output.TextOutputFormat;

/** Hadoop's local runner leaves such a job running for ever. */
public class NoCommitter {
  public static void main(String[] args) throws Exception {
    Job job = WordCount.job(args);
    job.setOutputFormatClass(Format.class);
    job.waitForCompletion(true);
  }

  static class Format extends TextOutputFormat<Text, IntWritable> {
    @Override
    public synchronized OutputCommitter getOutputCommitter(TaskAttemptContext context)
        throws IOException {
      if (!Twin.sound(context)) {
        throw new IOException("no committer today");
      }
      return super.getOutputCommitter(context);
    }
  }
}
