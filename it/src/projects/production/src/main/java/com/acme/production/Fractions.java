package com.acme.production;

import com.acme.WordCount;
import java.io.IOException;
import org.apache.hadoop.io.DoubleWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.Mapper;
import org.apache.hadoop.mapreduce.Reducer;

/** Sums doubles or, with the property {@code last}, keeps the last of them. */
public class Fractions {
  public static void main(String[] args) throws Exception {
    Job job = WordCount.job(args);
    job.setMapperClass(Parses.class);
    job.setReducerClass(Sums.class);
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
        sum = value.get() + (context.getConfiguration().getBoolean("last", false) ? 0 : sum);
      }
      context.write(key, new DoubleWritable(sum));
    }
  }
}
