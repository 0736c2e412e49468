package dev.partwise.template.sites;

import dev.partwise.template.driver.Launcher;
import dev.partwise.template.driver.Options;
import dev.partwise.template.input.Input;
import dev.partwise.template.input.LineInputFormat;
import org.apache.hadoop.conf.Configured;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;
import org.apache.hadoop.util.Tool;

/** Lists the distinct sites, sorted, in one file for each top-level domain. */
public final class SitesByDomainJob extends Configured implements Tool {
  @Override
  public int run(String[] args) throws Exception {
    if (args.length != 2) {
      System.err.println("Usage: SitesByDomainJob [-Dproperty=value ...] <input> <output>");
      return 2;
    }
    Job job = Job.getInstance(getConf(), "sites-by-domain");
    job.setJarByClass(SitesByDomainJob.class);

    // Refuses a bad option now, and not in every task.
    new SiteParser(job.getConfiguration());

    Input.addPath(job, new Path(args[0]));
    job.setInputFormatClass(LineInputFormat.class);
    job.setMapperClass(SiteMapper.class);
    // Compares keys as bytes. Without a raw comparator, every comparison deserializes two keys.
    job.setSortComparatorClass(Text.Comparator.class);

    job.setNumReduceTasks(Options.reducers(job, 2));
    job.setReducerClass(SiteReducer.class);
    job.setOutputKeyClass(Site.class);
    job.setOutputValueClass(NullWritable.class);
    job.setOutputFormatClass(DomainOutputFormat.class);
    FileOutputFormat.setOutputPath(job, new Path(args[1]));

    return job.waitForCompletion(true) && Input.report(job) ? 0 : 1;
  }

  public static void main(String[] args) throws Exception {
    System.exit(Launcher.run(new SitesByDomainJob(), args));
  }
}
