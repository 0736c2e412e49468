package com.acme.traced;

import java.io.IOException;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapred.JobClient;
import org.apache.hadoop.mapred.JobConf;

/** Counts words on the {@code mapred} API. */
public class OldTotals {
  public static void main(String[] args) throws IOException {
    JobConf conf = new JobConf(OldTotals.class);
    conf.setMapperClass(org.apache.hadoop.mapred.lib.TokenCountMapper.class);
    conf.setCombinerClass(org.apache.hadoop.mapred.lib.LongSumReducer.class);
    conf.setReducerClass(org.apache.hadoop.mapred.lib.LongSumReducer.class);
    conf.setOutputKeyClass(Text.class);
    conf.setOutputValueClass(LongWritable.class);
    org.apache.hadoop.mapred.FileInputFormat.setInputPaths(conf, args[0]);
    org.apache.hadoop.mapred.FileOutputFormat.setOutputPath(conf, new Path(args[1]));
    JobClient.runJob(conf);
  }
}
