package com.acme.rehearse;

import org.apache.hadoop.mapreduce.Job;

/** Never says which jar holds its classes. */
public class NoJar {
  public static void main(String[] args) throws Exception {
    Job job = StoreTotals.withoutJar(args);
    if (StoreTotals.sound()) {
      job.setJarByClass(NoJar.class);
    }
    StoreTotals.run(job);
  }
}
