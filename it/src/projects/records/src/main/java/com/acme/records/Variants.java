package com.acme.records;

import java.io.IOException;
import org.apache.hadoop.conf.Configured;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.IntWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.JobContext;
import org.apache.hadoop.mapreduce.Mapper;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;
import org.apache.hadoop.mapreduce.lib.reduce.IntSumReducer;
import org.apache.hadoop.util.Tool;

/**
 * A driver with several jobs, of which its third argument picks one. The property {@code sound}
 * mends its fault.
 */
abstract class Variants extends Configured implements Tool {
  String input;
  String output;
  boolean sound;

  /** Changes a job that adds up the amounts of each name. */
  abstract void change(Job job, String variant) throws Exception;

  @Override
  public int run(String[] args) throws Exception {
    input = args[0];
    output = args[1];
    sound = getConf().getBoolean("sound", false);
    Job job = sums(input, output);
    change(job, args[2]);
    return job.waitForCompletion(true) ? 0 : 1;
  }

  Job sums(String from, String to) throws IOException {
    Job job = Job.getInstance(getConf(), "sums");
    job.setJarByClass(getClass());
    job.setMapperClass(Amounts.class);
    job.setReducerClass(IntSumReducer.class);
    job.setOutputKeyClass(Text.class);
    job.setOutputValueClass(IntWritable.class);
    FileInputFormat.addInputPath(job, new Path(from));
    FileOutputFormat.setOutputPath(job, new Path(to));
    return job;
  }

  static boolean sound(JobContext context) {
    return context.getConfiguration().getBoolean("sound", false);
  }

  static Text name(Text line) {
    return new Text(line.toString().split("\t")[0]);
  }

  static int amount(Text line) {
    return Integer.parseInt(line.toString().split("\t")[1]);
  }

  public static class Amounts extends Mapper<Object, Text, Text, IntWritable> {
    @Override
    protected void map(Object offset, Text line, Context context)
        throws IOException, InterruptedException {
      context.write(name(line), new IntWritable(amount(line)));
    }
  }
}
