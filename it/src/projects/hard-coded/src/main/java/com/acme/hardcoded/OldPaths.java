package com.acme.hardcoded;

import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapred.JobClient;
import org.apache.hadoop.mapred.JobConf;

/** The same on the {@code mapred} API. */
public class OldPaths {
  public static void main(String[] args) throws Exception {
    JobConf conf = new JobConf(OldPaths.class);
    Path last = new Path(args[args.length - 1]);
    NewPaths.fileSystem(args[0], last, conf).delete(last, true);
    conf.setMapperClass(org.apache.hadoop.mapred.lib.TokenCountMapper.class);
    conf.setReducerClass(org.apache.hadoop.mapred.lib.LongSumReducer.class);
    conf.setOutputKeyClass(Text.class);
    conf.setOutputValueClass(LongWritable.class);
    for (int i = 1; i + 1 < args.length; i++) {
      org.apache.hadoop.mapred.FileInputFormat.setInputPaths(conf, args[i]);
      org.apache.hadoop.mapred.FileOutputFormat.setOutputPath(conf, new Path(args[i + 1]));
      JobClient.runJob(conf);
    }
  }
}
