package com.acme.rehearse;

import java.io.IOException;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.Mapper;
import org.apache.hadoop.mapreduce.Reducer;

/** Takes a store's first value for its earliest sale. */
public class FirstWins {
  public static void main(String[] args) throws Exception {
    Job job = StoreTotals.job(args);
    job.setMapperClass(Dated.class);
    job.setReducerClass(StoreTotals.sound() ? Earliest.class : First.class);
    job.setOutputValueClass(Text.class);
    StoreTotals.run(job);
  }

  static class Dated extends Mapper<LongWritable, Text, Text, Text> {
    @Override
    protected void map(LongWritable offset, Text line, Context context)
        throws IOException, InterruptedException {
      Sale sale = Sale.of(line);
      context.write(new Text(sale.store()), new Text(sale.date() + " " + sale.product()));
    }
  }

  static class First extends Reducer<Text, Text, Text, Text> {
    @Override
    protected void reduce(Text store, Iterable<Text> sales, Context context)
        throws IOException, InterruptedException {
      context.write(store, sales.iterator().next());
    }
  }

  static class Earliest extends Reducer<Text, Text, Text, Text> {
    @Override
    protected void reduce(Text store, Iterable<Text> sales, Context context)
        throws IOException, InterruptedException {
      Text earliest = null;
      for (Text sale : sales) {
        if (earliest == null || sale.compareTo(earliest) < 0) {
          earliest = new Text(sale);
        }
      }
      context.write(store, earliest);
    }
  }
}
