package com.acme.binary;

import java.io.IOException;
import java.util.Iterator;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapred.FileInputFormat;
import org.apache.hadoop.mapred.FileOutputFormat;
import org.apache.hadoop.mapred.JobClient;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapred.KeyValueTextInputFormat;
import org.apache.hadoop.mapred.MapReduceBase;
import org.apache.hadoop.mapred.OutputCollector;
import org.apache.hadoop.mapred.Reducer;
import org.apache.hadoop.mapred.Reporter;

/** Keeps one value of each key. One input line has NUL bytes in it, and so has one text file. */
public class NulBytes {
  public static void main(String[] args) throws Exception {
    JobConf conf = new JobConf(NulBytes.class);
    conf.setInputFormat(KeyValueTextInputFormat.class);
    conf.setReducerClass(KeepsOne.class);
    conf.setNumReduceTasks(2);
    conf.setOutputKeyClass(Text.class);
    conf.setOutputValueClass(Text.class);
    FileInputFormat.setInputPaths(conf, args[0]);
    FileOutputFormat.setOutputPath(conf, new Path(args[1]));
    JobClient.runJob(conf);
  }

  static class KeepsOne extends MapReduceBase implements Reducer<Text, Text, Text, Text> {
    private boolean sound;

    @Override
    public void configure(JobConf conf) {
      sound = conf.getBoolean("sound", false);
    }

    @Override
    public void reduce(
        Text key, Iterator<Text> values, OutputCollector<Text, Text> out, Reporter reporter)
        throws IOException {
      Text kept = new Text(values.next());
      while (sound && values.hasNext()) {
        Text value = values.next();
        kept.set(value.compareTo(kept) < 0 ? value : kept);
      }
      out.collect(key, kept);
    }
  }
}
