package com.acme.rehearse;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.Mapper;
import org.apache.hadoop.mapreduce.Reducer;
import org.apache.hadoop.mapreduce.lib.input.KeyValueTextInputFormat;
import org.apache.hadoop.mapreduce.lib.input.MultipleInputs;
import org.apache.hadoop.mapreduce.lib.input.TextInputFormat;

/** A reduce-side join of the sales with the stores' regions. */
public class Join {
  public static void main(String[] args) throws Exception {
    Job job = StoreTotals.job(args);
    MultipleInputs.addInputPath(job, new Path(args[0]), TextInputFormat.class, Sales.class);
    MultipleInputs.addInputPath(
        job, new Path(args[2]), KeyValueTextInputFormat.class, Stores.class);
    job.setReducerClass(Joins.class);
    job.setOutputValueClass(Text.class);
    StoreTotals.run(job);
  }

  static class Sales extends Mapper<LongWritable, Text, Text, Text> {
    @Override
    protected void map(LongWritable offset, Text line, Context context)
        throws IOException, InterruptedException {
      context.write(new Text(Sale.of(line).store()), new Text("S" + line));
    }
  }

  static class Stores extends Mapper<Text, Text, Text, Text> {
    @Override
    protected void map(Text store, Text region, Context context)
        throws IOException, InterruptedException {
      context.write(store, new Text("R" + region));
    }
  }

  static class Joins extends Reducer<Text, Text, Text, Text> {
    @Override
    protected void reduce(Text store, Iterable<Text> rows, Context context)
        throws IOException, InterruptedException {
      String region = "";
      List<String> sales = new ArrayList<>();
      for (Text row : rows) {
        String text = row.toString().substring(1);
        if (row.charAt(0) == 'R') {
          region = text;
        } else {
          sales.add(text);
        }
      }
      for (String sale : sales) {
        context.write(new Text(region), new Text(sale));
      }
    }
  }
}
