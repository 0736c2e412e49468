package com.acme.rehearse;

import java.io.IOException;
import org.apache.hadoop.io.DoubleWritable;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.Mapper;
import org.apache.hadoop.mapreduce.Reducer;

/** Sums doubles, whose last digits depend on the order of the additions. */
public class Tax {
  public static void main(String[] args) throws Exception {
    Job job = StoreTotals.job(args);
    job.setMapperClass(Levy.class);
    job.setCombinerClass(Sum.class);
    job.setReducerClass(Sum.class);
    job.setOutputValueClass(DoubleWritable.class);
    StoreTotals.run(job);
  }

  static class Levy extends Mapper<LongWritable, Text, Text, DoubleWritable> {
    @Override
    protected void map(LongWritable offset, Text line, Context context)
        throws IOException, InterruptedException {
      Sale sale = Sale.of(line);
      context.write(new Text(sale.store()), new DoubleWritable(sale.amount() * 0.19));
    }
  }

  static class Sum extends Reducer<Text, DoubleWritable, Text, DoubleWritable> {
    @Override
    protected void reduce(Text store, Iterable<DoubleWritable> taxes, Context context)
        throws IOException, InterruptedException {
      double sum = 0;
      for (DoubleWritable tax : taxes) {
        sum += tax.get();
      }
      context.write(store, new DoubleWritable(sum));
    }
  }
}
