package com.acme.rehearse;

import com.acme.WordCount;
import java.io.IOException;
import org.apache.hadoop.io.IntWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.Reducer;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;
import org.apache.hadoop.mapreduce.lib.output.LazyOutputFormat;
import org.apache.hadoop.mapreduce.lib.output.MultipleOutputs;
import org.apache.hadoop.mapreduce.lib.output.TextOutputFormat;

/** Gives {@link MultipleOutputs} an absolute path, where a retry finds the file already there. */
public class AbsolutePath {
  public static void main(String[] args) throws Exception {
    Job job = StoreTotals.job(args);
    job.setReducerClass(FolderPerStore.class);
    LazyOutputFormat.setOutputFormatClass(job, TextOutputFormat.class);
    StoreTotals.run(job);
  }

  static class FolderPerStore extends Reducer<Text, IntWritable, Text, IntWritable> {
    private MultipleOutputs<Text, IntWritable> outputs;
    private String base;

    @Override
    protected void setup(Context context) {
      outputs = new MultipleOutputs<>(context);
      boolean sound = context.getConfiguration().getBoolean("sound", false);
      base = sound ? "" : FileOutputFormat.getOutputPath(context) + "/";
    }

    @Override
    protected void reduce(Text store, Iterable<IntWritable> amounts, Context context)
        throws IOException, InterruptedException {
      outputs.write(store, new IntWritable(WordCount.sum(amounts)), base + store + "/total");
    }

    @Override
    protected void cleanup(Context context) throws IOException, InterruptedException {
      outputs.close();
    }
  }
}
