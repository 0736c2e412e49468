package dev.partwise.template.sites;

import dev.partwise.template.driver.Options;
import dev.partwise.template.input.Column;
import dev.partwise.template.input.InputFiles;
import dev.partwise.template.input.LineCount;
import dev.partwise.template.input.TableInputFormat;
import org.apache.hadoop.conf.Configured;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;
import org.apache.hadoop.util.Tool;
import org.apache.hadoop.util.ToolRunner;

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

    InputFiles.add(job, args[0]);
    job.setInputFormatClass(TableInputFormat.class);
    TableInputFormat.addColumn(job, "site", 0, Column.SITE)
        .orNamed("sites", "website", "url", "urls", "host", "domain");
    job.setMapperClass(SiteMapper.class);
    job.setMapOutputValueClass(NullWritable.class);

    job.setPartitionerClass(DomainPartitioner.class);
    job.setNumReduceTasks(Options.reducers(job, 3));

    job.setReducerClass(SiteReducer.class);
    job.setOutputKeyClass(Text.class);
    job.setOutputValueClass(Text.class);
    job.setOutputFormatClass(DomainOutputFormat.class);
    FileOutputFormat.setOutputPath(job, new Path(args[1]));

    return job.waitForCompletion(true) && LineCount.report(job) ? 0 : 1;
  }

  public static void main(String[] args) throws Exception {
    System.exit(ToolRunner.run(new SitesByDomainJob(), args));
  }
}
