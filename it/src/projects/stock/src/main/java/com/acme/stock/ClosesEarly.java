package com.acme.stock;

import com.acme.WordCount;
import java.io.IOException;
import org.apache.hadoop.io.IntWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.Reducer;
import org.apache.hadoop.mapreduce.lib.output.MultipleOutputs;

/** Closes its {@code MultipleOutputs} after the first key, and goes on writing. */
public class ClosesEarly {
  public static void main(String[] args) throws Exception {
    Job job = WordCount.job(args);
    job.setReducerClass(Closer.class);
    job.waitForCompletion(true);
  }

  static class Closer extends Reducer<Text, IntWritable, Text, IntWritable> {
    private MultipleOutputs<Text, IntWritable> outputs;

    @Override
    protected void setup(Context context) {
      outputs = new MultipleOutputs<>(context);
    }

    @Override
    protected void reduce(Text word, Iterable<IntWritable> counts, Context context)
        throws IOException, InterruptedException {
      outputs.write(word, new IntWritable(WordCount.sum(counts)), "counts");
      outputs.close();
    }
  }
}
