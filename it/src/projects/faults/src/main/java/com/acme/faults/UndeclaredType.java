package com.acme.faults;

import com.acme.WordCount;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Job;

public class UndeclaredType {
  public static void main(String[] args) throws Exception {
    Job job = WordCount.job(args);
    job.setOutputKeyClass(LongWritable.class);
    if (Twin.sound(job)) {
      job.setMapOutputKeyClass(Text.class);
    }
    job.waitForCompletion(true);
  }
}
