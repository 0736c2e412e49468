package com.acme.rehearse;

import java.io.IOException;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapred.JobClient;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapred.OutputCollector;
import org.apache.hadoop.mapred.Reporter;

/** The fault of {@link Header}, on the {@code mapred} API. */
public class OldHeader {
  public static void main(String[] args) throws IOException {
    JobConf job = OldTotals.job(args);
    job.setMapperClass(SkipsHeader.class);
    JobClient.runJob(job);
  }

  static class SkipsHeader extends OldTotals.Amounts {
    private boolean sound;
    private int lines;

    @Override
    public void configure(JobConf job) {
      sound = job.getBoolean("sound", false);
    }

    @Override
    public void map(
        LongWritable offset,
        Text line,
        OutputCollector<Text, LongWritable> output,
        Reporter reporter)
        throws IOException {
      boolean header = sound ? offset.get() == 0 : lines++ == 0;
      if (!header) {
        super.map(offset, line, output, reporter);
      }
    }
  }
}
