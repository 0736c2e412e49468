package com.acme.temperatures;

import java.io.IOException;
import org.apache.hadoop.conf.Configured;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.IntWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.Mapper;
import org.apache.hadoop.mapreduce.Reducer;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.apache.hadoop.mapreduce.lib.input.KeyValueLineRecordReader;
import org.apache.hadoop.mapreduce.lib.input.KeyValueTextInputFormat;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;
import org.apache.hadoop.util.Tool;
import org.apache.hadoop.util.ToolRunner;

/** Finds each year's highest temperature. */
public class MaxTemperatureJob extends Configured implements Tool {

  static class ReadingMapper extends Mapper<Text, Text, IntWritable, IntWritable> {
    private final IntWritable year = new IntWritable();
    private final IntWritable temperature = new IntWritable();

    @Override
    protected void map(Text key, Text value, Context context)
        throws IOException, InterruptedException {
      year.set(Integer.parseInt(key.toString()));
      temperature.set(Integer.parseInt(value.toString()));
      context.write(year, temperature);
    }
  }

  static class MaxReducer extends Reducer<IntWritable, IntWritable, IntWritable, IntWritable> {
    @Override
    protected void reduce(IntWritable year, Iterable<IntWritable> temperatures, Context context)
        throws IOException, InterruptedException {
      int highest = Integer.MIN_VALUE;
      for (IntWritable temperature : temperatures) {
        highest = Math.max(highest, temperature.get());
      }
      context.write(year, new IntWritable(highest));
    }
  }

  @Override
  public int run(String[] args) throws Exception {
    Job job = Job.getInstance(getConf());
    job.setJarByClass(MaxTemperatureJob.class);
    job.getConfiguration().set(KeyValueLineRecordReader.KEY_VALUE_SEPARATOR, " ");
    job.setInputFormatClass(KeyValueTextInputFormat.class);
    job.setMapperClass(ReadingMapper.class);
    job.setCombinerClass(MaxReducer.class);
    job.setNumReduceTasks(2);
    job.setReducerClass(MaxReducer.class);
    job.setOutputKeyClass(IntWritable.class);
    job.setOutputValueClass(IntWritable.class);
    FileInputFormat.addInputPath(job, new Path(args[0]));
    FileOutputFormat.setOutputPath(job, new Path(args[1]));
    return job.waitForCompletion(true) ? 0 : 1;
  }

  public static void main(String[] args) throws Exception {
    if (ToolRunner.run(new MaxTemperatureJob(), args) != 0) {
      System.exit(1);
    }
  }
}
