package com.acme.hardcoded;

import java.net.URI;
import org.apache.hadoop.filecache.DistributedCache;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapred.FileInputFormat;
import org.apache.hadoop.mapred.FileOutputFormat;
import org.apache.hadoop.mapred.JobClient;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapred.lib.LongSumReducer;
import org.apache.hadoop.mapred.lib.TokenCountMapper;

/** Counts the words of {@code /logs} on the {@code mapred} API, with a cache file beside them. */
public class OldLookups {
  @SuppressWarnings("deprecation")
  public static void main(String[] args) throws Exception {
    JobConf conf = new JobConf(OldLookups.class);
    conf.setMapperClass(TokenCountMapper.class);
    conf.setReducerClass(LongSumReducer.class);
    conf.setOutputKeyClass(Text.class);
    conf.setOutputValueClass(LongWritable.class);
    DistributedCache.addCacheFile(new URI("/ref/names.txt"), conf);
    FileInputFormat.setInputPaths(conf, "/logs/*.txt");
    FileOutputFormat.setOutputPath(conf, new Path("/out"));
    JobClient.runJob(conf);
  }
}
