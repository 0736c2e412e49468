package com.acme.wild;

import com.acme.WordCount;
import java.io.IOException;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.IntWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.Mapper;
import org.apache.hadoop.mapreduce.lib.input.KeyValueTextInputFormat;
import org.apache.hadoop.mapreduce.lib.input.MultipleInputs;
import org.apache.hadoop.mapreduce.lib.input.TextInputFormat;

public class TwoInputs {
  public static void main(String[] args) throws Exception {
    Job job = WordCount.job(args[0], args[2]);
    MultipleInputs.addInputPath(
        job, new Path(args[0]), TextInputFormat.class, WordCount.Tokenizer.class);
    MultipleInputs.addInputPath(
        job, new Path(args[1]), KeyValueTextInputFormat.class, EarlierCounts.class);
    job.waitForCompletion(true);
  }

  static class EarlierCounts extends Mapper<Text, Text, Text, IntWritable> {
    @Override
    protected void map(Text word, Text count, Context context)
        throws IOException, InterruptedException {
      context.write(word, new IntWritable(Integer.parseInt(count.toString())));
    }
  }
}
