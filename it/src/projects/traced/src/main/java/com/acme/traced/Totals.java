package com.acme.traced;

import com.acme.WordCount;
import java.io.IOException;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.IntWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.Mapper;
import org.apache.hadoop.mapreduce.Reducer;
import org.apache.hadoop.mapreduce.lib.input.MultipleInputs;
import org.apache.hadoop.mapreduce.lib.input.TextInputFormat;
import org.apache.hadoop.mapreduce.lib.output.MultipleOutputs;
import org.apache.hadoop.mapreduce.lib.reduce.IntSumReducer;

/** Adds up lines of a city and an amount, in the way that its third argument names. */
public class Totals {
  public static void main(String[] args) throws Exception {
    Job job = sums(args[0], args[2].equals("chain") ? "step" : args[1]);
    job.getConfiguration().set("way", args[2]);
    if (args[2].equals("join")) {
      job.setCombinerClass(Reducer.class);
      MultipleInputs.addInputPath(
          job, new Path(args[0], "a.txt"), TextInputFormat.class, Amounts.class);
      MultipleInputs.addInputPath(
          job, new Path(args[0], "b.txt.gz"), TextInputFormat.class, Amounts.class);
    } else if (args[2].equals("named")) {
      job.setNumReduceTasks(0);
      job.setMapperClass(Named.class);
    } else if (args[2].equals("reducer-throws")) {
      job.setCombinerClass(Reducer.class);
      job.setReducerClass(Throws.class);
    }
    if (job.waitForCompletion(true) && args[2].equals("chain")) {
      Job second = sums("step", args[1]);
      second.getConfiguration().set("way", "initials");
      second.waitForCompletion(true);
    }
  }

  private static Job sums(String input, String output) throws IOException {
    Job job = WordCount.job(input, output);
    job.setMapperClass(Amounts.class);
    job.setCombinerClass(IntSumReducer.class);
    job.setNumReduceTasks(2);
    return job;
  }

  public static class Amounts extends Mapper<Object, Text, Text, IntWritable> {
    @Override
    protected void map(Object offset, Text line, Context context)
        throws IOException, InterruptedException {
      String[] fields = line.toString().split("\t");
      boolean initials = context.getConfiguration().get("way").equals("initials");
      if (fields.length == 2) {
        context.write(
            new Text(initials ? fields[0].substring(0, 1) + "*" : fields[0]),
            new IntWritable(Integer.parseInt(fields[1])));
      }
    }
  }

  public static class Named extends Mapper<Object, Text, Text, IntWritable> {
    private MultipleOutputs<Text, IntWritable> outputs;

    @Override
    protected void setup(Context context) {
      outputs = new MultipleOutputs<>(context);
    }

    @Override
    protected void map(Object offset, Text line, Context context)
        throws IOException, InterruptedException {
      outputs.write(line, null, "copy/part");
    }

    @Override
    protected void cleanup(Context context) throws IOException, InterruptedException {
      context.write(new Text("done"), null);
      outputs.close();
    }
  }

  public static class Throws extends Reducer<Text, IntWritable, Text, IntWritable> {
    @Override
    protected void reduce(Text city, Iterable<IntWritable> amounts, Context context) {
      for (IntWritable amount : amounts) {
        if (amount.get() == 175) {
          throw new IllegalStateException("too much");
        }
      }
    }
  }
}
