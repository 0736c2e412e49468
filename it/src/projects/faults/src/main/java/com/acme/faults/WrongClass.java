package com.acme.faults;

import com.acme.WordCount;
import java.io.IOException;
import org.apache.hadoop.io.IntWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.Mapper;
import org.apache.hadoop.mapreduce.Reducer;

/**
 * Gives the job a class that compiles but cannot work, of the kind that the third argument names.
 */
public class WrongClass {
  public static void main(String[] args) throws Exception {
    Job job = WordCount.job(args);
    if (!Twin.sound(job)) {
      switch (args[2]) {
        case "inner-mapper" -> job.setMapperClass(Inner.class);
        case "string-key" -> job.setMapOutputKeyClass(String.class);
        case "integer-value" -> job.setMapOutputValueClass(Integer.class);
        case "text-offset" -> job.setMapperClass(TakesText.class);
        case "reducer-as-combiner" -> job.setCombinerClass(WritesText.class);
        default -> throw new IllegalArgumentException(args[2]);
      }
    }
    job.waitForCompletion(true);
  }

  class Inner extends WordCount.Tokenizer {}

  static class TakesText extends Mapper<Text, Text, Text, IntWritable> {
    @Override
    protected void map(Text key, Text line, Context context)
        throws IOException, InterruptedException {
      context.write(key, new IntWritable(1));
    }
  }

  static class WritesText extends Reducer<Text, IntWritable, Text, Text> {
    @Override
    protected void reduce(Text word, Iterable<IntWritable> counts, Context context)
        throws IOException, InterruptedException {
      context.write(word, new Text(WordCount.sum(counts) + " times"));
    }
  }
}
