package dev.partwise.template.temperatures;

import dev.partwise.template.driver.Launcher;
import dev.partwise.template.driver.Options;
import dev.partwise.template.input.Input;
import org.apache.hadoop.conf.Configured;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.IntWritable;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;
import org.apache.hadoop.util.Tool;

/** Finds the highest temperature of each year. */
public final class MaxTemperatureJob extends Configured implements Tool {
  @Override
  public int run(String[] args) throws Exception {
    if (args.length != 2) {
      System.err.println("Usage: MaxTemperatureJob [-Dproperty=value ...] <input> <output>");
      return 2;
    }
    Job job = Job.getInstance(getConf(), "max-temperature");
    job.setJarByClass(MaxTemperatureJob.class);

    Input.addPath(job, new Path(args[0]));
    job.setInputFormatClass(TidyKeyValueInputFormat.class);
    TidyKeyValueInputFormat.setSeparatorIfUnset(job, ' ');
    job.setMapperClass(TemperatureMapper.class);
    job.setCombinerClass(MaxReducer.class);

    job.setNumReduceTasks(Options.reducers(job, 2));
    job.setReducerClass(MaxReducer.class);
    job.setOutputKeyClass(IntWritable.class);
    job.setOutputValueClass(IntWritable.class);
    FileOutputFormat.setOutputPath(job, new Path(args[1]));

    return job.waitForCompletion(true) && Input.report(job) ? 0 : 1;
  }

  public static void main(String[] args) throws Exception {
    System.exit(Launcher.run(new MaxTemperatureJob(), args));
  }
}
