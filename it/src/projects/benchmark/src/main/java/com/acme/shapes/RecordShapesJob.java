package com.acme.shapes;

import java.io.IOException;
import org.apache.hadoop.conf.Configured;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.IntWritable;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.Mapper;
import org.apache.hadoop.mapreduce.Partitioner;
import org.apache.hadoop.mapreduce.Reducer;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;
import org.apache.hadoop.util.Tool;
import org.apache.hadoop.util.ToolRunner;

/** Lines with too many fields, too few and three go to one reducer each. */
public class RecordShapesJob extends Configured implements Tool {

  static class ShapeMapper extends Mapper<LongWritable, Text, IntWritable, Text> {
    private final IntWritable shape = new IntWritable();

    @Override
    protected void map(LongWritable offset, Text line, Context context)
        throws IOException, InterruptedException {
      int fields = line.toString().split("\t", -1).length;
      shape.set(fields > 3 ? 0 : fields < 3 ? 1 : 2);
      context.write(shape, line);
    }
  }

  static class ShapePartitioner extends Partitioner<IntWritable, Text> {
    @Override
    public int getPartition(IntWritable shape, Text line, int reducers) {
      return shape.get();
    }
  }

  static class LineReducer extends Reducer<IntWritable, Text, Text, NullWritable> {
    @Override
    protected void reduce(IntWritable shape, Iterable<Text> lines, Context context)
        throws IOException, InterruptedException {
      for (Text line : lines) {
        context.write(line, NullWritable.get());
      }
    }
  }

  @Override
  public int run(String[] args) throws Exception {
    Job job = Job.getInstance(getConf());
    job.setJarByClass(RecordShapesJob.class);
    job.setMapperClass(ShapeMapper.class);
    job.setMapOutputKeyClass(IntWritable.class);
    job.setMapOutputValueClass(Text.class);
    job.setPartitionerClass(ShapePartitioner.class);
    job.setNumReduceTasks(3);
    job.setReducerClass(LineReducer.class);
    job.setOutputKeyClass(Text.class);
    job.setOutputValueClass(NullWritable.class);
    FileInputFormat.addInputPath(job, new Path(args[0]));
    FileOutputFormat.setOutputPath(job, new Path(args[1]));
    return job.waitForCompletion(true) ? 0 : 1;
  }

  public static void main(String[] args) throws Exception {
    if (ToolRunner.run(new RecordShapesJob(), args) != 0) {
      System.exit(1);
    }
  }
}
