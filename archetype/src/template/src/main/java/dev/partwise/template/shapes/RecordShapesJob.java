package dev.partwise.template.shapes;

import dev.partwise.template.driver.Launcher;
import dev.partwise.template.driver.Options;
import dev.partwise.template.input.Input;
import dev.partwise.template.input.LineCount;
import dev.partwise.template.input.LineInputFormat;
import org.apache.hadoop.conf.Configured;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.IntWritable;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Counters;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;
import org.apache.hadoop.util.Tool;

/** Puts lines with too many fields, too few and the right number into one file each. */
public final class RecordShapesJob extends Configured implements Tool {
  @Override
  public int run(String[] args) throws Exception {
    if (args.length != 2) {
      System.err.println("Usage: RecordShapesJob [-Dproperty=value ...] <input> <output>");
      return 2;
    }
    Job job = Job.getInstance(getConf(), "record-shapes");
    job.setJarByClass(RecordShapesJob.class);
    // Made here as well as in the tasks, so that a bad option is refused before the job starts.
    ShapeParser parser = new ShapeParser(job.getConfiguration());

    Input.addPath(job, new Path(args[0]));
    job.setInputFormatClass(LineInputFormat.class);
    job.setMapperClass(ShapeMapper.class);
    job.setMapOutputKeyClass(IntWritable.class);
    job.setMapOutputValueClass(Text.class);

    job.setNumReduceTasks(Options.reducersFor(job, Shape.values().length));
    if (job.getNumReduceTasks() > 1) {
      job.setPartitionerClass(ShapePartitioner.class);
    }

    job.setReducerClass(ShapeReducer.class);
    job.setOutputKeyClass(Text.class);
    job.setOutputValueClass(NullWritable.class);
    FileOutputFormat.setOutputPath(job, new Path(args[1]));

    if (!job.waitForCompletion(true) || !Input.report(job)) {
      return 1;
    }
    if (parser.shapeOf(1) != Shape.RIGHT && neverMetSeparator(job.getCounters())) {
      System.err.println(
          "No line holds the separator, so all count as too short. Set the property "
              + ShapeParser.SEPARATOR
              + " to the one that the input has.");
      return 1;
    }
    return 0;
  }

  private static boolean neverMetSeparator(Counters counters) {
    return counters.findCounter(LineCount.RECORDS).getValue() > 0
        && counters.findCounter(ShapeMapper.Count.LINES_WITH_SEPARATOR).getValue() == 0;
  }

  public static void main(String[] args) throws Exception {
    System.exit(Launcher.run(new RecordShapesJob(), args));
  }
}
