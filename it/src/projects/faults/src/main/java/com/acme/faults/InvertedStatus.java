package com.acme.faults;

import com.acme.WordCount;
import org.apache.hadoop.mapreduce.Job;

public class InvertedStatus {
  public static void main(String[] args) throws Exception {
    Job job = WordCount.job(args);
    int success = Twin.sound(job) ? 0 : 1;
    System.exit(job.waitForCompletion(true) ? success : 1 - success);
  }
}
