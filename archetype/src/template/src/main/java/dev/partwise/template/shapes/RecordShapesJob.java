package dev.partwise.template.shapes;

import dev.partwise.template.driver.Options;
import dev.partwise.template.input.InputFiles;
import dev.partwise.template.input.LineCount;
import java.io.IOException;
import org.apache.hadoop.conf.Configured;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.IntWritable;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Counters;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.lib.input.TextInputFormat;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;
import org.apache.hadoop.util.Tool;
import org.apache.hadoop.util.ToolRunner;

/** Sorts lines into three files: those with too many fields, too few, and the right number. */
public final class RecordShapesJob extends Configured implements Tool {
  @Override
  public int run(String[] args) throws Exception {
    if (args.length != 2) {
      System.err.println("Usage: RecordShapesJob [-Dproperty=value ...] <input> <output>");
      return 2;
    }
    Job job = Job.getInstance(getConf(), "record-shapes");
    job.setJarByClass(RecordShapesJob.class);

    InputFiles.add(job, args[0]);
    job.setInputFormatClass(TextInputFormat.class);
    job.setMapperClass(ShapeMapper.class);
    job.setMapOutputKeyClass(IntWritable.class);
    job.setMapOutputValueClass(Text.class);

    job.setPartitionerClass(ShapePartitioner.class);
    job.setNumReduceTasks(Options.reducersFor(job, Shape.values().length));

    job.setReducerClass(ShapeReducer.class);
    job.setOutputKeyClass(Text.class);
    job.setOutputValueClass(NullWritable.class);
    FileOutputFormat.setOutputPath(job, new Path(args[1]));

    return job.waitForCompletion(true) && LineCount.report(job) && foundSeparator(job) ? 0 : 1;
  }

  private static boolean foundSeparator(Job job) throws IOException {
    Counters counters = job.getCounters();
    if (ShapeMapper.rightFields(job.getConfiguration()) > 1
        && counters.findCounter(LineCount.RECORDS).getValue() > 0
        && counters.findCounter(ShapeMapper.Count.LINES_WITH_SEPARATOR).getValue() == 0) {
      System.err.println("No line contains the separator. Set the property shapes.separator.");
      return false;
    }
    return true;
  }

  public static void main(String[] args) throws Exception {
    System.exit(ToolRunner.run(new RecordShapesJob(), args));
  }
}
