package com.acme.rehearse;

import java.io.IOException;
import java.util.Iterator;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapred.JobClient;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapred.MapReduceBase;
import org.apache.hadoop.mapred.OutputCollector;
import org.apache.hadoop.mapred.Reducer;
import org.apache.hadoop.mapred.Reporter;

/** The fault of {@link Mean}, on the {@code mapred} API. */
public class OldMean {
  public static void main(String[] args) throws IOException {
    JobConf job = OldTotals.job(args);
    job.setReducerClass(Average.class);
    job.setCombinerClass(Average.class);
    if (StoreTotals.sound()) {
      job.unset("mapred.combiner.class");
    }
    JobClient.runJob(job);
  }

  static class Average extends MapReduceBase
      implements Reducer<Text, LongWritable, Text, LongWritable> {
    @Override
    public void reduce(
        Text store,
        Iterator<LongWritable> amounts,
        OutputCollector<Text, LongWritable> output,
        Reporter reporter)
        throws IOException {
      long sum = 0;
      int count = 0;
      for (; amounts.hasNext(); count++) {
        sum += amounts.next().get();
      }
      output.collect(store, new LongWritable(sum / count));
    }
  }
}
