package com.acme.rehearse;

import java.io.IOException;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Job;

/** Hands its mapper the smallest amount that counts in a static field. */
public class StaticSetting {
  private static int minimum;

  public static void main(String[] args) throws Exception {
    Job job = StoreTotals.job(args);
    job.setMapperClass(AtLeast.class);
    minimum = Integer.parseInt(args[2]);
    if (StoreTotals.sound()) {
      job.getConfiguration().setInt("sales.minimum", minimum);
    }
    StoreTotals.run(job);
  }

  static class AtLeast extends StoreTotals.Amounts {
    @Override
    protected void map(LongWritable offset, Text line, Context context)
        throws IOException, InterruptedException {
      if (Sale.of(line).amount() >= context.getConfiguration().getInt("sales.minimum", minimum)) {
        super.map(offset, line, context);
      }
    }
  }
}
