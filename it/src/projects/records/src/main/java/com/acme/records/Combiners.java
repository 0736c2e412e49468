package com.acme.records;

import com.acme.WordCount;
import java.io.IOException;
import java.util.Map;
import java.util.TreeMap;
import org.apache.hadoop.io.IntWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.Reducer;
import org.apache.hadoop.util.ToolRunner;

/** Combiners that write other keys than they were just given. */
public class Combiners extends Variants {
  public static void main(String[] args) throws Exception {
    System.exit(ToolRunner.run(new Combiners(), args));
  }

  @Override
  void change(Job job, String variant) throws Exception {
    job.setCombinerClass(sound ? TopTen.class : Categories.class);
    if (variant.equals("partition")) {
      job.setNumReduceTasks(2);
    } else if (variant.equals("swapped") && !sound) {
      job.setCombinerClass(Swaps.class);
    }
  }

  /** Every key that it writes is among those that it is given, sooner or later. */
  public static class Swaps extends Reducer<Text, IntWritable, Text, IntWritable> {
    @Override
    protected void reduce(Text key, Iterable<IntWritable> values, Context context)
        throws IOException, InterruptedException {
      String other = Map.of("a", "c", "b", "b", "c", "a").get(key.toString());
      context.write(new Text(other), new IntWritable(WordCount.sum(values)));
    }
  }

  public static class Categories extends Reducer<Text, IntWritable, Text, IntWritable> {

    @Override
    protected void reduce(Text key, Iterable<IntWritable> values, Context context)
        throws IOException, InterruptedException {
      context.write(
          new Text(key.toString().equals("a") ? "veg" : "fruit"),
          new IntWritable(WordCount.sum(values)));
    }
  }

  public static class TopTen extends Reducer<Text, IntWritable, Text, IntWritable> {
    private final TreeMap<Integer, String> best = new TreeMap<>();

    @Override
    protected void cleanup(Context context) throws IOException, InterruptedException {
      for (Map.Entry<Integer, String> entry : best.entrySet()) {
        context.write(new Text(entry.getValue()), new IntWritable(entry.getKey()));
      }
    }

    @Override
    protected void reduce(Text key, Iterable<IntWritable> values, Context context)
        throws IOException, InterruptedException {
      best.put(WordCount.sum(values), key.toString());
    }
  }
}
