package com.acme.mistakes;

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
import org.apache.hadoop.mapred.Mapper;
import org.apache.hadoop.mapred.OutputCollector;
import org.apache.hadoop.mapred.Reducer;
import org.apache.hadoop.mapred.Reporter;

/**
 * Some of {@link Sales} on the {@code mapred} API. Its mapper passes bytes on, and its reducer
 * decodes them.
 */
public class OldSales {
  public static void main(String[] args) throws IOException {
    JobConf job = new JobConf(OldSales.class);
    job.setMapperClass(Task.class);
    job.setReducerClass(Task.class);
    job.setOutputKeyClass(Text.class);
    job.setOutputValueClass(Text.class);
    job.setInputFormat(KeyValueTextInputFormat.class);
    FileInputFormat.addInputPath(job, new Path(args[0]));
    FileOutputFormat.setOutputPath(job, new Path(args[1]));
    JobClient.runJob(job);
  }

  static class Task extends MapReduceBase
      implements Mapper<Text, Text, Text, Text>, Reducer<Text, Text, Text, Text> {
    private String way;
    private boolean sound;

    @Override
    public void configure(JobConf job) {
      way = job.get("way");
      sound = job.getBoolean("sound", false);
    }

    @Override
    public void map(Text shop, Text amount, OutputCollector<Text, Text> out, Reporter reporter)
        throws IOException {
      if (amount.find("\t") < 0) {
        out.collect(way.equals("null-value") && !sound ? null : shop, amount);
      }
    }

    @Override
    public void reduce(
        Text shop, Iterator<Text> amounts, OutputCollector<Text, Text> out, Reporter reporter)
        throws IOException {
      long total = 0;
      while (amounts.hasNext()) {
        total += Integer.parseInt(amounts.next().toString());
      }
      out.collect(
          sound ? shop : new Text(shop.toString()),
          new Text(sound ? "" + total : "" + (int) total));
    }
  }
}
