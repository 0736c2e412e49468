package dev.partwise.template.patents;

import dev.partwise.template.driver.Launcher;
import dev.partwise.template.input.Input;
import dev.partwise.template.input.LineInputFormat;
import org.apache.hadoop.conf.Configured;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;
import org.apache.hadoop.mapreduce.lib.output.LazyOutputFormat;
import org.apache.hadoop.mapreduce.lib.output.TextOutputFormat;
import org.apache.hadoop.util.Tool;

/** Copies each patent's row into a folder named after its country. */
public final class PatentsByCountryJob extends Configured implements Tool {
  @Override
  public int run(String[] args) throws Exception {
    if (args.length != 2) {
      System.err.println("Usage: PatentsByCountryJob [-Dproperty=value ...] <input> <output>");
      return 2;
    }
    Job job = Job.getInstance(getConf(), "patents-by-country");
    job.setJarByClass(PatentsByCountryJob.class);
    // Refuses a bad option now, and not in every task.
    new PatentParser(job.getConfiguration());

    Input.addPath(job, new Path(args[0]));
    job.setInputFormatClass(LineInputFormat.class);
    job.setMapperClass(PatentMapper.class);
    job.setNumReduceTasks(0);

    job.setOutputKeyClass(Text.class);
    job.setOutputValueClass(NullWritable.class);
    // Nothing is written to the usual part-m-00000, and "lazy" means that it is then not created.
    LazyOutputFormat.setOutputFormatClass(job, TextOutputFormat.class);
    FileOutputFormat.setOutputPath(job, new Path(args[1]));

    return job.waitForCompletion(true) && Input.report(job) ? 0 : 1;
  }

  public static void main(String[] args) throws Exception {
    System.exit(Launcher.run(new PatentsByCountryJob(), args));
  }
}
