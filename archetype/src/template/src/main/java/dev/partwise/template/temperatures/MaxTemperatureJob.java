package dev.partwise.template.temperatures;

import dev.partwise.template.driver.BadOptionException;
import dev.partwise.template.driver.Launcher;
import dev.partwise.template.driver.Options;
import dev.partwise.template.input.Input;
import org.apache.hadoop.conf.Configured;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.DoubleWritable;
import org.apache.hadoop.io.IntWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.lib.input.KeyValueTextInputFormat;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;
import org.apache.hadoop.util.Tool;

/** Finds the highest temperature of each year. */
public final class MaxTemperatureJob extends Configured implements Tool {
  /** Hadoop 2 misspells its constant for this name, and Hadoop 3 deprecates the misspelling. */
  static final String SEPARATOR = "mapreduce.input.keyvaluelinerecordreader.key.value.separator";

  @Override
  public int run(String[] args) throws Exception {
    if (args.length != 2) {
      System.err.println("Usage: MaxTemperatureJob [-Dproperty=value ...] <input> <output>");
      return 2;
    }
    Job job = Job.getInstance(getConf(), "max-temperature");
    job.setJarByClass(MaxTemperatureJob.class);

    // Refuses a bad option now, and not in every task.
    new TemperatureParser(job.getConfiguration());
    if (getConf().get(Input.DELIMITER) != null) {
      throw new BadOptionException(
          Input.DELIMITER,
          getConf().get(Input.DELIMITER),
          "left out, as KeyValueTextInputFormat only reads lines");
    }

    Input.addPath(job, new Path(args[0]));
    job.setInputFormatClass(KeyValueTextInputFormat.class);
    job.getConfiguration().set(SEPARATOR, separator());
    job.setMapperClass(TemperatureMapper.class);
    job.setMapOutputValueClass(DoubleWritable.class);

    job.setNumReduceTasks(Options.reducers(job, 2));
    job.setReducerClass(MaxReducer.class);
    job.setOutputKeyClass(IntWritable.class);
    job.setOutputValueClass(Text.class);
    FileOutputFormat.setOutputPath(job, new Path(args[1]));

    return job.waitForCompletion(true) && Input.report(job) ? 0 : 1;
  }

  /** Hadoop would use only the first byte of a longer one. */
  private String separator() {
    String separator = getConf().get(SEPARATOR, " ").replace("\\t", "\t");
    if (!separator.matches("[\\p{Punct} \t&&[^\"+.-]]")) {
      throw new BadOptionException(
          SEPARATOR, separator, "one ASCII character that is no part of a number, such as |");
    }
    return separator;
  }

  public static void main(String[] args) throws Exception {
    System.exit(Launcher.run(new MaxTemperatureJob(), args));
  }
}
