package com.acme.traced;

import com.acme.WordCount;
import java.io.IOException;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.IntWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.Mapper;

/** Runs four rounds, of which the first and the third write to one folder. */
public class Rounds {
  public static void main(String[] args) throws Exception {
    String input = args[0];
    for (String output : new String[] {"a", "b", "a", args[1]}) {
      Job job = WordCount.job(input, output);
      job.setMapperClass(Rotates.class);
      FileSystem.get(job.getConfiguration()).delete(new Path(output), true);
      job.waitForCompletion(true);
      input = output;
    }
  }

  /** Rotates each word, so that each line of a file has another origin in each round. */
  static class Rotates extends Mapper<Object, Text, Text, IntWritable> {
    @Override
    protected void map(Object offset, Text line, Context context)
        throws IOException, InterruptedException {
      String word = line.toString().split("\t")[0];
      context.write(new Text(word.substring(1) + word.charAt(0)), new IntWritable(1));
    }
  }
}
