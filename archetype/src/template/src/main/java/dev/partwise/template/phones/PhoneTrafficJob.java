package dev.partwise.template.phones;

import dev.partwise.template.driver.Options;
import dev.partwise.template.input.Column;
import dev.partwise.template.input.InputFiles;
import dev.partwise.template.input.LineCount;
import dev.partwise.template.input.TableInputFormat;
import org.apache.hadoop.conf.Configured;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;
import org.apache.hadoop.util.Tool;
import org.apache.hadoop.util.ToolRunner;

/** Sums the bytes that each phone sent and received. Writes one file per prefix, such as 136. */
public final class PhoneTrafficJob extends Configured implements Tool {
  @Override
  public int run(String[] args) throws Exception {
    if (args.length != 2) {
      System.err.println("Usage: PhoneTrafficJob [-Dproperty=value ...] <input> <output>");
      return 2;
    }
    Job job = Job.getInstance(getConf(), "phone-traffic");
    job.setJarByClass(PhoneTrafficJob.class);

    InputFiles.add(job, args[0]);
    job.setInputFormatClass(TableInputFormat.class);
    TableInputFormat.addColumn(job, "phone", 2, Column.DIGITS)
        .orNamed("phone number", "mobile", "msisdn");
    TableInputFormat.addColumn(job, "up", -3, Column.BYTES).orNamed("bytes up", "upload");
    TableInputFormat.addColumn(job, "down", -2, Column.BYTES).orNamed("bytes down", "download");
    TableInputFormat.addColumn(job, "status", -1, Column.HTTP_STATUS)
        .orNamed("http status")
        .optional();
    // The job does not use the host. Declaring it helps to detect rows with a missing field.
    TableInputFormat.addColumn(job, "host", 0, Column.NAME).orNamed("site", "url").optional();
    job.setMapperClass(TrafficMapper.class);
    job.setCombinerClass(TrafficReducer.class);

    job.setPartitionerClass(PrefixPartitioner.class);
    job.setNumReduceTasks(Options.reducersFor(job, PrefixPartitioner.partitions(getConf())));

    job.setReducerClass(TrafficReducer.class);
    job.setOutputKeyClass(Text.class);
    job.setOutputValueClass(Traffic.class);
    FileOutputFormat.setOutputPath(job, new Path(args[1]));

    return job.waitForCompletion(true) && LineCount.report(job) ? 0 : 1;
  }

  public static void main(String[] args) throws Exception {
    System.exit(ToolRunner.run(new PhoneTrafficJob(), args));
  }
}
