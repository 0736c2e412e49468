package com.acme.phones;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import org.apache.hadoop.conf.Configured;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.io.Writable;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.Mapper;
import org.apache.hadoop.mapreduce.Partitioner;
import org.apache.hadoop.mapreduce.Reducer;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;
import org.apache.hadoop.util.Tool;
import org.apache.hadoop.util.ToolRunner;

/** Sums each phone's traffic, with a reducer for each of the prefixes 136 to 139. */
public class PhoneTrafficJob extends Configured implements Tool {

  static class Traffic implements Writable {
    private long up;
    private long down;

    @Override
    public void write(DataOutput out) throws IOException {
      out.writeLong(up);
      out.writeLong(down);
    }

    @Override
    public void readFields(DataInput in) throws IOException {
      up = in.readLong();
      down = in.readLong();
    }

    @Override
    public String toString() {
      return up + "\t" + down + "\t" + (up + down);
    }
  }

  static class TrafficMapper extends Mapper<LongWritable, Text, Text, Traffic> {
    private final Text phone = new Text();
    private final Traffic traffic = new Traffic();

    @Override
    protected void map(LongWritable offset, Text line, Context context)
        throws IOException, InterruptedException {
      String[] fields = line.toString().split("\t");
      phone.set(fields[1]);
      traffic.up = Long.parseLong(fields[fields.length - 3]);
      traffic.down = Long.parseLong(fields[fields.length - 2]);
      context.write(phone, traffic);
    }
  }

  static class PrefixPartitioner extends Partitioner<Text, Traffic> {
    @Override
    public int getPartition(Text phone, Traffic traffic, int reducers) {
      return switch (phone.toString().substring(0, 3)) {
        case "136" -> 0;
        case "137" -> 1;
        case "138" -> 2;
        case "139" -> 3;
        default -> 4;
      };
    }
  }

  static class SumReducer extends Reducer<Text, Traffic, Text, Traffic> {
    @Override
    protected void reduce(Text phone, Iterable<Traffic> parts, Context context)
        throws IOException, InterruptedException {
      Traffic sum = new Traffic();
      for (Traffic part : parts) {
        sum.up += part.up;
        sum.down += part.down;
      }
      context.write(phone, sum);
    }
  }

  @Override
  public int run(String[] args) throws Exception {
    Job job = Job.getInstance(getConf());
    job.setJarByClass(PhoneTrafficJob.class);
    job.setMapperClass(TrafficMapper.class);
    job.setCombinerClass(SumReducer.class);
    job.setPartitionerClass(PrefixPartitioner.class);
    job.setNumReduceTasks(5);
    job.setReducerClass(SumReducer.class);
    job.setOutputKeyClass(Text.class);
    job.setOutputValueClass(Traffic.class);
    FileInputFormat.addInputPath(job, new Path(args[0]));
    FileOutputFormat.setOutputPath(job, new Path(args[1]));
    return job.waitForCompletion(true) ? 0 : 1;
  }

  public static void main(String[] args) throws Exception {
    if (ToolRunner.run(new PhoneTrafficJob(), args) != 0) {
      System.exit(1);
    }
  }
}
