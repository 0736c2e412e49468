package com.acme.wild;

import com.acme.WordCount;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.Mapper;
import org.apache.hadoop.mapreduce.Reducer;
import org.apache.hadoop.mapreduce.lib.input.KeyValueTextInputFormat;
import org.apache.hadoop.mapreduce.lib.partition.InputSampler;
import org.apache.hadoop.mapreduce.lib.partition.TotalOrderPartitioner;

public class TotalOrder {
  public static void main(String[] args) throws Exception {
    Job job = WordCount.job(args);
    job.setInputFormatClass(KeyValueTextInputFormat.class);
    job.setMapperClass(Mapper.class);
    job.setReducerClass(Reducer.class);
    job.setOutputValueClass(Text.class);
    job.setNumReduceTasks(2);
    job.setPartitionerClass(TotalOrderPartitioner.class);
    TotalOrderPartitioner.setPartitionFile(job.getConfiguration(), new Path("partitions.lst"));
    InputSampler.writePartitionFile(job, new InputSampler.RandomSampler<Text, Text>(1, 100));
    job.waitForCompletion(true);
  }
}
