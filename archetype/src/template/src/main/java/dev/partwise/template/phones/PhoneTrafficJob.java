package dev.partwise.template.phones;

import dev.partwise.template.driver.Launcher;
import dev.partwise.template.driver.Options;
import dev.partwise.template.input.Input;
import dev.partwise.template.input.LineInputFormat;
import org.apache.hadoop.conf.Configured;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;
import org.apache.hadoop.util.Tool;

/** Sums the bytes up and down of each phone, into one file for each prefix. */
public final class PhoneTrafficJob extends Configured implements Tool {
  @Override
  public int run(String[] args) throws Exception {
    if (args.length != 2) {
      System.err.println("Usage: PhoneTrafficJob [-Dproperty=value ...] <input> <output>");
      return 2;
    }
    Job job = Job.getInstance(getConf(), "phone-traffic");
    job.setJarByClass(PhoneTrafficJob.class);

    // Refuses a bad option now, and not in every task.
    new TrafficParser(job.getConfiguration());

    Input.addPath(job, new Path(args[0]));
    job.setInputFormatClass(LineInputFormat.class);
    job.setMapperClass(TrafficMapper.class);
    job.setCombinerClass(TrafficReducer.class);

    int partitions = PrefixPartitioner.partitions(job.getConfiguration());
    job.setNumReduceTasks(Options.reducersFor(job, partitions));
    if (job.getNumReduceTasks() > 1) {
      job.setPartitionerClass(PrefixPartitioner.class);
    }

    job.setReducerClass(TrafficReducer.class);
    job.setOutputKeyClass(Text.class);
    job.setOutputValueClass(Traffic.class);
    FileOutputFormat.setOutputPath(job, new Path(args[1]));

    return job.waitForCompletion(true) && Input.report(job) ? 0 : 1;
  }

  public static void main(String[] args) throws Exception {
    System.exit(Launcher.run(new PhoneTrafficJob(), args));
  }
}
