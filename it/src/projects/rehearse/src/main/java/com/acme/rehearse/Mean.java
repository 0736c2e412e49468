package com.acme.rehearse;

import java.io.IOException;
import org.apache.hadoop.io.IntWritable;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.Mapper;
import org.apache.hadoop.mapreduce.Reducer;

/** Uses the reducer that averages as the combiner too. The twin combines sums and counts. */
public class Mean {
  public static void main(String[] args) throws Exception {
    Job job = StoreTotals.job(args);
    if (StoreTotals.sound()) {
      job.setMapperClass(SumAndCount.class);
      job.setMapOutputValueClass(Text.class);
      job.setCombinerClass(AddsUp.class);
      job.setReducerClass(Divides.class);
    } else {
      job.setCombinerClass(Average.class);
      job.setReducerClass(Average.class);
    }
    StoreTotals.run(job);
  }

  static class Average extends Reducer<Text, IntWritable, Text, IntWritable> {
    @Override
    protected void reduce(Text store, Iterable<IntWritable> amounts, Context context)
        throws IOException, InterruptedException {
      int sum = 0;
      int count = 0;
      for (IntWritable amount : amounts) {
        sum += amount.get();
        count++;
      }
      context.write(store, new IntWritable(sum / count));
    }
  }

  static class SumAndCount extends Mapper<LongWritable, Text, Text, Text> {
    @Override
    protected void map(LongWritable offset, Text line, Context context)
        throws IOException, InterruptedException {
      Sale sale = Sale.of(line);
      context.write(new Text(sale.store()), new Text(sale.amount() + "/1"));
    }
  }

  static class AddsUp extends Reducer<Text, Text, Text, Text> {
    @Override
    protected void reduce(Text store, Iterable<Text> parts, Context context)
        throws IOException, InterruptedException {
      Total total = Total.of(parts);
      context.write(store, new Text(total.sum() + "/" + total.count()));
    }
  }

  static class Divides extends Reducer<Text, Text, Text, IntWritable> {
    @Override
    protected void reduce(Text store, Iterable<Text> parts, Context context)
        throws IOException, InterruptedException {
      Total total = Total.of(parts);
      context.write(store, new IntWritable(total.sum() / total.count()));
    }
  }

  record Total(int sum, int count) {
    static Total of(Iterable<Text> parts) {
      int sum = 0;
      int count = 0;
      for (Text part : parts) {
        String[] numbers = part.toString().split("/");
        sum += Integer.parseInt(numbers[0]);
        count += Integer.parseInt(numbers[1]);
      }
      return new Total(sum, count);
    }
  }
}
