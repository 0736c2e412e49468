package com.acme.faults;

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

/** Writes through {@link MultipleOutputs}, with the mistake that its third argument names. */
public class FilePerWord {
  public static void main(String[] args) throws Exception {
    Job job = WordCount.job(args);
    String mistake = Twin.sound(job) ? "none" : args[2];
    job.getConfiguration().set("mistake", mistake);
    job.setReducerClass(Splitter.class);
    if (!mistake.equals("not-lazy")) {
      LazyOutputFormat.setOutputFormatClass(job, TextOutputFormat.class);
    }
    job.waitForCompletion(true);
  }

  static class Splitter extends Reducer<Text, IntWritable, Text, IntWritable> {
    private MultipleOutputs<Text, IntWritable> outputs;
    private String mistake;

    @Override
    protected void setup(Context context) {
      outputs = new MultipleOutputs<>(context);
      mistake = context.getConfiguration().get("mistake");
    }

    @Override
    protected void reduce(Text word, Iterable<IntWritable> counts, Context context)
        throws IOException, InterruptedException {
      String prefix =
          switch (mistake) {
            case "underscore" -> "_";
            case "colon" -> "12:30-";
            case "absolute" -> FileOutputFormat.getOutputPath(context) + "/";
            default -> "";
          };
      outputs.write(word, new IntWritable(WordCount.sum(counts)), prefix + word);
    }

    @Override
    protected void cleanup(Context context) throws IOException, InterruptedException {
      if (!mistake.equals("no-close")) {
        outputs.close();
      }
    }
  }
}
