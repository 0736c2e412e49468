package com.acme.production;

import com.acme.WordCount;
import java.io.IOException;
import org.apache.hadoop.io.DoubleWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.Mapper;
import org.apache.hadoop.mapreduce.Reducer;

/** Sums doubles, sums floats or keeps the last number, as the property {@code way} says. */
public class Fractions {
  public static void main(String[] args) throws Exception {
    Job job = WordCount.job(args);
    job.setMapperClass(Parses.class);
    job.setReducerClass(
        switch (job.getConfiguration().get("way", "")) {
          case "last" -> Last.class;
          case "floats" -> FloatSums.class;
          default -> Sums.class;
        });
    job.setOutputValueClass(DoubleWritable.class);
    job.waitForCompletion(true);
  }

  static class Parses extends Mapper<Object, Text, Text, DoubleWritable> {
    @Override
    protected void map(Object offset, Text line, Context context)
        throws IOException, InterruptedException {
      context.write(new Text("all"), new DoubleWritable(Double.parseDouble(line.toString())));
    }
  }

  static class Sums extends Reducer<Text, DoubleWritable, Text, DoubleWritable> {
    @Override
    protected void reduce(Text key, Iterable<DoubleWritable> values, Context context)
        throws IOException, InterruptedException {
      double sum = 0;
      for (DoubleWritable value : values) {
        sum += value.get();
      }
      context.write(key, new DoubleWritable(sum));
    }
  }

  static class FloatSums extends Reducer<Text, DoubleWritable, Text, DoubleWritable> {
    @Override
    protected void reduce(Text key, Iterable<DoubleWritable> values, Context context)
        throws IOException, InterruptedException {
      float result = 0;
      for (DoubleWritable value : values) {
        result += (float) value.get();
      }
      context.write(key, new DoubleWritable(result));
    }
  }

  static class Last extends Reducer<Text, DoubleWritable, Text, DoubleWritable> {
    @Override
    protected void reduce(Text key, Iterable<DoubleWritable> values, Context context)
        throws IOException, InterruptedException {
      double result = 0;
      for (DoubleWritable value : values) {
        result = value.get();
      }
      context.write(key, new DoubleWritable(result));
    }
  }
}
