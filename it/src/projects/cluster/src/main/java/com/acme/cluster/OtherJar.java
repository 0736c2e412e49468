package com.acme.cluster;

import com.acme.WordCount;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Job;

/** Names the jar of one of Hadoop's classes as its job's. */
public class OtherJar {
  public static void main(String[] args) throws Exception {
    Job job = WordCount.job(args);
    job.setJarByClass(Text.class);
    job.waitForCompletion(true);
  }
}
