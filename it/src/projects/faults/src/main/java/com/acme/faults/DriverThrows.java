package com.acme.faults;

import com.acme.WordCount;
import org.apache.hadoop.mapreduce.Job;

public class DriverThrows {
  public static void main(String[] args) throws Exception {
    Job job = WordCount.job(args);
    job.setJobName(args[Twin.sound(job) ? 1 : 2]);
    job.waitForCompletion(true);
  }
}
