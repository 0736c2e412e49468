package com.acme.rehearse;

import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.Reducer;
import org.apache.hadoop.mapreduce.lib.reduce.IntSumReducer;

/** Sums in the combiner and sets no reducer, so it is right only if the combiner sees all. */
public class CombinerOnly {
  public static void main(String[] args) throws Exception {
    Job job = StoreTotals.job(args);
    job.setCombinerClass(IntSumReducer.class);
    job.setReducerClass(StoreTotals.sound() ? IntSumReducer.class : Reducer.class);
    StoreTotals.run(job);
  }
}
