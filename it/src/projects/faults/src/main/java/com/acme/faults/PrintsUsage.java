package com.acme.faults;

import com.acme.WordCount;
import org.apache.hadoop.mapreduce.Job;

public class PrintsUsage {
  public static void main(String[] args) throws Exception {
    Job job = WordCount.job(args);
    if (args.length != (Twin.sound(job) ? 2 : 3)) {
      System.err.println("usage: PrintsUsage IN OUT DAY");
      return;
    }
    job.waitForCompletion(true);
  }
}
