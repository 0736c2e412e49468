package com.acme.records;

import com.acme.WordCount;
import java.io.IOException;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.IntWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.Mapper;
import org.apache.hadoop.mapreduce.Partitioner;
import org.apache.hadoop.mapreduce.Reducer;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.apache.hadoop.mapreduce.lib.input.KeyValueTextInputFormat;
import org.apache.hadoop.mapreduce.lib.input.SequenceFileInputFormat;
import org.apache.hadoop.mapreduce.lib.map.InverseMapper;
import org.apache.hadoop.mapreduce.lib.output.SequenceFileOutputFormat;
import org.apache.hadoop.mapreduce.lib.partition.InputSampler;
import org.apache.hadoop.mapreduce.lib.partition.TotalOrderPartitioner;
import org.apache.hadoop.mapreduce.lib.reduce.IntSumReducer;
import org.apache.hadoop.util.ToolRunner;

/** Jobs that read nothing of use, or not all that there is. */
public class Inputs extends Variants {
  public static void main(String[] args) throws Exception {
    System.exit(ToolRunner.run(new Inputs(), args));
  }

  @Override
  void change(Job job, String variant) throws Exception {
    switch (variant) {
      case "chain" -> {
        Job first = sums(input, "step");
        first.setOutputFormatClass(SequenceFileOutputFormat.class);
        first.waitForCompletion(true);
        FileInputFormat.setInputPaths(job, new Path("step"));
        if (sound) {
          job.setInputFormatClass(SequenceFileInputFormat.class);
          job.setMapperClass(Mapper.class);
        }
      }
      case "commas" -> job.setMapperClass(sound ? Amounts.class : Commas.class);
      case "filter" -> job.setReducerClass(sound ? IntSumReducer.class : AboveAHundred.class);
      case "skipped" -> {
        if (sound) {
          FileSystem.get(getConf())
              .rename(new Path(input, "_march.txt"), new Path(input, "march.txt"));
        }
      }
      case "subfolder" -> FileInputFormat.setInputDirRecursive(job, sound);
      case "slash-t" -> {
        job.setMapperClass(sound ? Amounts.class : SlashT.class);
        job.setPartitionerClass(ByInitial.class);
        job.setNumReduceTasks(2);
      }
      case "sampler" -> sorted(job);
      default -> job.setJobName(variant);
    }
  }

  private void sorted(Job job) throws Exception {
    job.setInputFormatClass(KeyValueTextInputFormat.class);
    job.setMapperClass(sound ? Mapper.class : InverseMapper.class);
    job.setReducerClass(Reducer.class);
    job.setOutputValueClass(Text.class);
    job.setNumReduceTasks(2);
    job.setPartitionerClass(TotalOrderPartitioner.class);
    TotalOrderPartitioner.setPartitionFile(job.getConfiguration(), new Path("partitions"));
    InputSampler.writePartitionFile(job, new InputSampler.SplitSampler<Text, Text>(10));
  }

  public static class Commas extends Mapper<Object, Text, Text, IntWritable> {

    @Override
    protected void map(Object offset, Text line, Context context)
        throws IOException, InterruptedException {
      try {
        context.write(name(line), new IntWritable(Integer.parseInt(line.toString().split(",")[1])));
      } catch (RuntimeException e) {
        context.setStatus("a bad line");
      }
    }
  }

  public static class SlashT extends Mapper<Object, Text, Text, IntWritable> {

    @Override
    protected void map(Object offset, Text line, Context context)
        throws IOException, InterruptedException {
      String[] fields = line.toString().split("/t");
      context.write(new Text(fields.length > 1 ? fields[0] : "other"), new IntWritable(1));
    }
  }

  public static class AboveAHundred extends Reducer<Text, IntWritable, Text, IntWritable> {

    @Override
    protected void reduce(Text key, Iterable<IntWritable> values, Context context)
        throws IOException, InterruptedException {
      if (WordCount.sum(values) > 100) {
        context.write(key, new IntWritable(1));
      }
    }
  }

  public static class ByInitial extends Partitioner<Text, IntWritable> {
    @Override
    public int getPartition(Text key, IntWritable value, int count) {
      return key.charAt(0) % count;
    }
  }
}
