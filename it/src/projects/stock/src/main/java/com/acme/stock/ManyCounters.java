package com.acme.stock;

import com.acme.WordCount;
import org.apache.hadoop.mapreduce.Job;

/** Makes more counters than Hadoop allows by default. */
public class ManyCounters {
  public static void main(String[] args) throws Exception {
    Job job = WordCount.job(args);
    job.setMapperClass(Counting.class);
    System.exit(job.waitForCompletion(true) ? 0 : 1);
  }

  static class Counting extends WordCount.Tokenizer {
    @Override
    protected void setup(Context context) {
      for (int i = 0; i < 200; i++) {
        context.getCounter("many", "number " + i).increment(1);
      }
    }
  }
}
