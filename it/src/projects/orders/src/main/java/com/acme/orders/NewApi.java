package com.acme.orders;

import java.io.IOException;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.Mapper;
import org.apache.hadoop.mapreduce.Reducer;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;

/** Runs the steps of the shape that its third argument names. */
public class NewApi {
  public static void main(String[] args) throws Exception {
    Path input = new Path(args[0]);
    for (Step step : Step.of(args[2])) {
      Path output = new Path(args[2].equals("chain") && step == Step.SUM ? "totals" : args[1]);
      Job job = Job.getInstance();
      job.getConfiguration().setEnum("step", step);
      job.setJarByClass(NewApi.class);
      job.setMapperClass(Maps.class);
      job.setReducerClass(Reduces.class);
      job.setOutputKeyClass(Text.class);
      job.setOutputValueClass(Text.class);
      FileInputFormat.addInputPath(job, input);
      FileOutputFormat.setOutputPath(job, output);
      if (!job.waitForCompletion(true)) {
        System.exit(1);
      }
      input = output;
    }
  }

  static class Maps extends Mapper<Object, Text, Text, Text> {
    private Step step;

    @Override
    protected void setup(Context context) {
      step = context.getConfiguration().getEnum("step", Step.SUM);
    }

    @Override
    protected void map(Object offset, Text line, Context context)
        throws IOException, InterruptedException {
      List<String> record =
          step.map(line.toString(), seen -> context.getCounter(seen).increment(1));
      if (!record.isEmpty()) {
        context.write(new Text(record.get(0)), new Text(record.get(1)));
      }
    }
  }

  static class Reduces extends Reducer<Text, Text, Text, Text> {
    @Override
    protected void reduce(Text key, Iterable<Text> values, Context context)
        throws IOException, InterruptedException {
      Configuration conf = context.getConfiguration();
      List<String> record =
          conf.getEnum("step", Step.SUM)
              .reduce(key.toString(), values.iterator(), conf.getBoolean("first", false));
      if (!record.isEmpty()) {
        context.write(new Text(record.get(0)), new Text(record.get(1)));
      }
    }
  }
}
