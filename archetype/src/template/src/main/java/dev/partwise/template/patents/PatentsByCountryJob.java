package dev.partwise.template.patents;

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
import org.apache.hadoop.mapreduce.lib.output.LazyOutputFormat;
import org.apache.hadoop.mapreduce.lib.output.TextOutputFormat;
import org.apache.hadoop.util.Tool;
import org.apache.hadoop.util.ToolRunner;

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

    InputFiles.add(job, args[0]);
    job.setInputFormatClass(TableInputFormat.class);
    TableInputFormat.addColumn(job, "country", 5, Column.COUNTRY)
        .orNamed("country code")
        .mayBeEmpty()
        .pickedBy("patents.column");
    job.setMapperClass(PatentMapper.class);
    job.setNumReduceTasks(0);

    job.setOutputKeyClass(Text.class);
    job.setOutputValueClass(NullWritable.class);
    // All rows go through MultipleOutputs. LazyOutputFormat avoids an empty part-m-00000 file.
    LazyOutputFormat.setOutputFormatClass(job, TextOutputFormat.class);
    FileOutputFormat.setOutputPath(job, new Path(args[1]));

    return job.waitForCompletion(true) && LineCount.report(job) ? 0 : 1;
  }

  public static void main(String[] args) throws Exception {
    System.exit(ToolRunner.run(new PatentsByCountryJob(), args));
  }
}
