package com.acme.rehearse;

import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.Mapper;
import org.apache.hadoop.mapreduce.Reducer;
import org.apache.hadoop.mapreduce.lib.input.KeyValueTextInputFormat;
import org.apache.hadoop.mapreduce.lib.partition.InputSampler;
import org.apache.hadoop.mapreduce.lib.partition.TotalOrderPartitioner;

/** Sorts across three reducers, at boundaries that a random sample sets anew in each run. */
public class TotalSort {
  public static void main(String[] args) throws Exception {
    Job job = StoreTotals.job(args);
    job.setInputFormatClass(KeyValueTextInputFormat.class);
    job.setMapperClass(Mapper.class);
    job.setReducerClass(Reducer.class);
    job.setOutputValueClass(Text.class);
    job.setNumReduceTasks(3);
    job.setPartitionerClass(TotalOrderPartitioner.class);
    TotalOrderPartitioner.setPartitionFile(
        job.getConfiguration(), new Path(args[1] + "-partitions"));
    InputSampler.writePartitionFile(job, new InputSampler.RandomSampler<Text, Text>(0.6, 1000, 10));
    StoreTotals.run(job);
  }
}
