package com.acme.rehearse;

import java.io.IOException;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.IntWritable;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.Mapper;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;
import org.apache.hadoop.mapreduce.lib.reduce.IntSumReducer;

/** A sound job that sums the sales of each store. Most other drivers start from it. */
public class StoreTotals {
  public static void main(String[] args) throws Exception {
    Job job = job(args);
    job.setCombinerClass(IntSumReducer.class);
    run(job);
  }

  static Job job(String... args) throws IOException {
    Job job = withoutJar(args);
    job.setJarByClass(StoreTotals.class);
    return job;
  }

  static Job withoutJar(String... args) throws IOException {
    Job job = Job.getInstance(new Configuration(), "store totals");
    job.setMapperClass(Amounts.class);
    job.setReducerClass(IntSumReducer.class);
    job.setOutputKeyClass(Text.class);
    job.setOutputValueClass(IntWritable.class);
    FileInputFormat.addInputPath(job, new Path(args[0]));
    FileOutputFormat.setOutputPath(job, new Path(args[1]));
    return job;
  }

  static void run(Job job) throws Exception {
    if (!job.waitForCompletion(true)) {
      System.exit(1);
    }
  }

  /** Whether a faulty driver is to be its corrected twin. */
  static boolean sound() {
    return new Configuration().getBoolean("sound", false);
  }

  static class Amounts extends Mapper<LongWritable, Text, Text, IntWritable> {
    @Override
    protected void map(LongWritable offset, Text line, Context context)
        throws IOException, InterruptedException {
      Sale sale = Sale.of(line);
      context.write(new Text(sale.store()), new IntWritable(sale.amount()));
    }
  }
}
