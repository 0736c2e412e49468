package com.acme.records;

import java.io.IOException;
import java.net.URI;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.ArrayWritable;
import org.apache.hadoop.io.IntWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.Mapper;
import org.apache.hadoop.mapreduce.Reducer;
import org.apache.hadoop.mapreduce.lib.input.FileSplit;
import org.apache.hadoop.mapreduce.lib.input.MultipleInputs;
import org.apache.hadoop.mapreduce.lib.input.TextInputFormat;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;
import org.apache.hadoop.mapreduce.lib.output.MultipleOutputs;
import org.apache.hadoop.mapreduce.lib.output.SequenceFileOutputFormat;
import org.apache.hadoop.mapreduce.lib.output.TextOutputFormat;
import org.apache.hadoop.util.ToolRunner;

/** Well-known exceptions. */
public class Errors extends Variants {
  public static void main(String[] args) throws Exception {
    System.exit(ToolRunner.run(new Errors(), args));
  }

  @Override
  void change(Job job, String variant) throws Exception {
    if (sound) {
      return;
    }
    switch (variant) {
      case "array" -> {
        job.setMapperClass(Arrayed.class);
        job.setMapOutputValueClass(ArrayWritable.class);
      }
      case "tagged-split" ->
          MultipleInputs.addInputPath(
              job, new Path(input), TextInputFormat.class, NamesItsFile.class);
      case "cache-link" -> job.addCacheFile(new Path(input + "/amounts.txt#lookup").toUri());
      case "cache-missing" -> job.addCacheFile(new URI("/ref/rates.txt#lookup"));
      case "counters" -> job.setMapperClass(Counts.class);
      case "sequence-class" -> {
        job.setMapOutputValueClass(IntWritable.class);
        job.setOutputValueClass(Text.class);
        job.setOutputFormatClass(SequenceFileOutputFormat.class);
      }
      case "other-api" -> {
        job.getConfiguration().unset(FileOutputFormat.OUTDIR);
        org.apache.hadoop.mapred.FileOutputFormat.setOutputPath(
            new JobConf(getConf()), new Path(output));
      }
      case "undefined-name" -> job.setReducerClass(Named.class);
      default ->
          MultipleOutputs.addNamedOutput(
              job, "big_sums", TextOutputFormat.class, Text.class, Text.class);
    }
  }

  public static class Arrayed extends Mapper<Object, Text, Text, ArrayWritable> {

    @Override
    protected void map(Object offset, Text line, Context context)
        throws IOException, InterruptedException {
      context.write(name(line), new ArrayWritable(Text.class, new Text[] {line}));
    }
  }

  public static class NamesItsFile extends Mapper<Object, Text, Text, IntWritable> {

    @Override
    protected void map(Object offset, Text line, Context context)
        throws IOException, InterruptedException {
      context.write(
          new Text(((FileSplit) context.getInputSplit()).getPath().getName()), new IntWritable(1));
    }
  }

  public static class Counts extends Mapper<Object, Text, Text, IntWritable> {

    @Override
    protected void map(Object offset, Text line, Context context)
        throws IOException, InterruptedException {
      for (int i = 0; i < 50; i++) {
        context.getCounter("by amount", amount(line) + "-" + i).increment(1);
      }
    }
  }

  public static class Named extends Reducer<Text, IntWritable, Text, IntWritable> {

    @Override
    protected void reduce(Text key, Iterable<IntWritable> values, Context context)
        throws IOException, InterruptedException {
      new MultipleOutputs<>(context).write("sums", key, new IntWritable(1));
    }
  }
}
