package com.acme.rehearse;

import java.io.IOException;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.IntWritable;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.Mapper;
import org.apache.hadoop.mapreduce.Reducer;
import org.apache.hadoop.mapreduce.lib.input.KeyValueTextInputFormat;

/** Two jobs in a chain. The second leaves a tie between products to the order of the values. */
public class BestSeller {
  public static void main(String[] args) throws Exception {
    String counts = args[1] + "-counts";
    Job count = StoreTotals.job(args[0], counts);
    count.setJobName("count");
    count.setMapperClass(Pairs.class);
    StoreTotals.run(count);

    Job choose = StoreTotals.job(counts, args[1]);
    choose.setJobName("choose");
    choose.setInputFormatClass(KeyValueTextInputFormat.class);
    choose.setMapperClass(Mapper.class);
    choose.setReducerClass(MostSold.class);
    choose.setOutputValueClass(Text.class);
    StoreTotals.run(choose);

    FileSystem.get(choose.getConfiguration()).delete(new Path(counts), true);
  }

  static class Pairs extends Mapper<LongWritable, Text, Text, IntWritable> {
    @Override
    protected void map(LongWritable offset, Text line, Context context)
        throws IOException, InterruptedException {
      Sale sale = Sale.of(line);
      context.write(new Text(sale.store() + "\t" + sale.product()), new IntWritable(1));
    }
  }

  static class MostSold extends Reducer<Text, Text, Text, Text> {
    @Override
    protected void reduce(Text store, Iterable<Text> counts, Context context)
        throws IOException, InterruptedException {
      boolean breaksTies = context.getConfiguration().getBoolean("sound", false);
      String best = "";
      int most = 0;
      for (Text value : counts) {
        String[] fields = value.toString().split("\t");
        int count = Integer.parseInt(fields[1]);
        if (count > most || (breaksTies && count == most && fields[0].compareTo(best) < 0)) {
          best = fields[0];
          most = count;
        }
      }
      context.write(store, new Text(best));
    }
  }
}
