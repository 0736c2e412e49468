package dev.partwise.template.temperatures;

import dev.partwise.template.driver.Options;
import dev.partwise.template.input.Column;
import dev.partwise.template.input.InputFiles;
import dev.partwise.template.input.KeyValueLines;
import dev.partwise.template.input.LineCount;
import dev.partwise.template.input.TableInputFormat;
import java.util.Optional;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.conf.Configured;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.IntWritable;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.lib.input.KeyValueTextInputFormat;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;
import org.apache.hadoop.util.Tool;
import org.apache.hadoop.util.ToolRunner;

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

    InputFiles.add(job, args[0]);
    TableInputFormat.addColumn(job, "year", 1, Column.YEAR);
    TableInputFormat.addColumn(job, "temperature", 2, Column.DECIMAL)
        .orNamed("temp", "max temp", "max temperature", "tmax");
    TableInputFormat.setMostFields(job, 2);
    Configuration conf = job.getConfiguration();
    conf.setIfUnset(TableInputFormat.SEPARATOR, conf.get(KeyValueLines.SEPARATOR, ""));

    Optional<String> separator = TableInputFormat.plainSeparator(job);
    if (separator.isPresent()) {
      // Hadoop cuts each line at the first separator, which is a tab unless the job sets another.
      job.setInputFormatClass(KeyValueTextInputFormat.class);
      conf.set(KeyValueLines.SEPARATOR, separator.get());
      job.setMapperClass(TemperatureMapper.class);
    } else {
      // The input has a header, so it may have more columns, or have them in another order.
      job.setInputFormatClass(TableInputFormat.class);
      job.setMapperClass(TemperatureRowMapper.class);
    }
    // A reducer can be the combiner for a maximum. For a mean, that would give a wrong result.
    job.setCombinerClass(MaxReducer.class);

    job.setNumReduceTasks(Options.reducers(job, 2));
    job.setReducerClass(MaxReducer.class);
    job.setOutputKeyClass(IntWritable.class);
    job.setOutputValueClass(Temperature.class);
    FileOutputFormat.setOutputPath(job, new Path(args[1]));

    return job.waitForCompletion(true) && LineCount.report(job) ? 0 : 1;
  }

  public static void main(String[] args) throws Exception {
    System.exit(ToolRunner.run(new MaxTemperatureJob(), args));
  }
}
