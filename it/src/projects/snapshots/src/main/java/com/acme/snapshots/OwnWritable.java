package com.acme.snapshots;

import com.acme.WordCount;
import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import org.apache.hadoop.io.IntWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.io.Writable;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.Reducer;
import org.apache.hadoop.mapreduce.lib.output.SequenceFileOutputFormat;

public class OwnWritable {
  public static void main(String[] args) throws Exception {
    Job job = WordCount.job(args);
    job.setReducerClass(Tallier.class);
    job.setMapOutputValueClass(IntWritable.class);
    job.setOutputValueClass(Tally.class);
    job.setOutputFormatClass(SequenceFileOutputFormat.class);
    job.waitForCompletion(true);
  }

  static class Tallier extends Reducer<Text, IntWritable, Text, Tally> {
    @Override
    protected void reduce(Text word, Iterable<IntWritable> counts, Context context)
        throws IOException, InterruptedException {
      Tally tally = new Tally();
      tally.times = WordCount.sum(counts);
      context.write(word, tally);
    }
  }

  static class Tally implements Writable {
    private int times;

    @Override
    public void write(DataOutput out) throws IOException {
      out.writeInt(times);
    }

    @Override
    public void readFields(DataInput in) throws IOException {
      times = in.readInt();
    }

    @Override
    public String toString() {
      return "|".repeat(times);
    }
  }
}
