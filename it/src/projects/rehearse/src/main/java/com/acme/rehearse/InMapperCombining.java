package com.acme.rehearse;

import java.io.IOException;
import java.util.HashMap;
import java.util.Map;
import org.apache.hadoop.io.IntWritable;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.Mapper;

/** Sums in the mapper's memory, and writes the sums when its split ends. */
public class InMapperCombining {
  public static void main(String[] args) throws Exception {
    Job job = StoreTotals.job(args);
    job.setMapperClass(Sums.class);
    StoreTotals.run(job);
  }

  static class Sums extends Mapper<LongWritable, Text, Text, IntWritable> {
    private final Map<String, Integer> sums = new HashMap<>();

    @Override
    protected void map(LongWritable offset, Text line, Context context) {
      Sale sale = Sale.of(line);
      sums.merge(sale.store(), sale.amount(), Integer::sum);
    }

    @Override
    protected void cleanup(Context context) throws IOException, InterruptedException {
      for (Map.Entry<String, Integer> sum : sums.entrySet()) {
        context.write(new Text(sum.getKey()), new IntWritable(sum.getValue()));
      }
    }
  }
}
