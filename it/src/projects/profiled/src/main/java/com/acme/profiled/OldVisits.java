package com.acme.profiled;

import java.io.IOException;
import java.util.Iterator;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapred.FileInputFormat;
import org.apache.hadoop.mapred.FileOutputFormat;
import org.apache.hadoop.mapred.JobClient;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapred.MapReduceBase;
import org.apache.hadoop.mapred.Mapper;
import org.apache.hadoop.mapred.OutputCollector;
import org.apache.hadoop.mapred.Reducer;
import org.apache.hadoop.mapred.Reporter;

/** Does the same as {@link Visits}, on the {@code mapred} API. */
public class OldVisits {
  public static void main(String[] args) throws IOException {
    JobConf conf = new JobConf(OldVisits.class);
    conf.setMapperClass(Parses.class);
    conf.setReducerClass(Streams.class);
    conf.setNumMapTasks(5);
    conf.setNumReduceTasks(4);
    conf.setOutputKeyClass(Text.class);
    conf.setOutputValueClass(LongWritable.class);
    FileInputFormat.setInputPaths(conf, args[0]);
    FileOutputFormat.setOutputPath(conf, new Path(args[1]));
    JobClient.runJob(conf);
  }

  public static class Parses extends MapReduceBase
      implements Mapper<Object, Text, Text, LongWritable> {
    @Override
    public void map(
        Object offset, Text line, OutputCollector<Text, LongWritable> output, Reporter reporter)
        throws IOException {
      if (!line.toString().startsWith("#")) {
        Hit hit = Hit.parse(line.toString());
        output.collect(new Text(hit.user), new LongWritable(hit.bytes));
      }
    }
  }

  public static class Streams extends MapReduceBase
      implements Reducer<Text, LongWritable, Text, LongWritable> {
    @Override
    public void reduce(
        Text user,
        Iterator<LongWritable> values,
        OutputCollector<Text, LongWritable> output,
        Reporter reporter)
        throws IOException {
      long sum = 0;
      while (values.hasNext()) {
        sum = Hit.add(sum, values.next().get());
      }
      output.collect(user, new LongWritable(sum));
    }
  }
}
