package com.acme;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.IntWritable;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapred.FileInputFormat;
import org.apache.hadoop.mapred.FileOutputFormat;
import org.apache.hadoop.mapred.JobClient;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapred.MapReduceBase;
import org.apache.hadoop.mapred.Mapper;
import org.apache.hadoop.mapred.OutputCollector;
import org.apache.hadoop.mapred.Reducer;
import org.apache.hadoop.mapred.Reporter;
import org.apache.hadoop.mapred.TextOutputFormat;
import org.apache.hadoop.mapred.lib.MultipleOutputs;

/** {@link Shops} on the {@code mapred} API, where a group's key stays its first. */
public class OldShops {
  public static void main(String[] args) throws Exception {
    JobConf job = new JobConf(OldShops.class);
    job.setMapperClass(Reads.class);
    job.setReducerClass(Lists.class);
    job.setOutputValueGroupingComparator(Sale.ByShop.class);
    job.setMapOutputKeyClass(Sale.class);
    job.setMapOutputValueClass(IntWritable.class);
    job.setNumMapTasks(1);
    job.setNumReduceTasks(job.getInt("shops.reducers", 1));
    MultipleOutputs.addNamedOutput(
        job, "bad", TextOutputFormat.class, LongWritable.class, Text.class);
    MultipleOutputs.addMultiNamedOutput(
        job, "length", TextOutputFormat.class, LongWritable.class, Text.class);
    FileInputFormat.addInputPath(job, new Path(args[0]));
    FileOutputFormat.setOutputPath(job, new Path(args[1]));
    JobClient.runJob(job);
  }

  /** Writes a line that is no sale to the named output {@code bad}, and to one for its length. */
  public static class Reads implements Mapper<LongWritable, Text, Sale, IntWritable> {
    private MultipleOutputs outputs;
    private boolean closes;

    @Override
    public void configure(JobConf job) {
      outputs = new MultipleOutputs(job);
      closes = job.getBoolean("shops.close", true);
    }

    @Override
    @SuppressWarnings("unchecked")
    public void map(
        LongWritable offset,
        Text line,
        OutputCollector<Sale, IntWritable> output,
        Reporter reporter)
        throws IOException {
      String[] fields = line.toString().split(" ");
      boolean isGood = fields.length == 2 && fields[1].matches("\\d+");
      reporter.incrCounter(isGood ? Shops.Lines.GOOD : Shops.Lines.BAD, 1);
      if (isGood) {
        int amount = Integer.parseInt(fields[1]);
        output.collect(Sale.of(fields[0], amount), new IntWritable(amount));
      } else {
        outputs.getCollector("bad", reporter).collect(offset, line);
        outputs.getCollector("length", "of" + line.getLength(), reporter).collect(offset, line);
      }
    }

    @Override
    public void close() throws IOException {
      if (closes) {
        outputs.close();
      }
    }
  }

  /** Shows the key as it is after each value, and what is left of the values that it has kept. */
  public static class Lists extends MapReduceBase
      implements Reducer<Sale, IntWritable, Text, NullWritable> {
    @Override
    public void reduce(
        Sale sale,
        Iterator<IntWritable> amounts,
        OutputCollector<Text, NullWritable> output,
        Reporter reporter)
        throws IOException {
      List<String> seen = new ArrayList<>();
      List<IntWritable> kept = new ArrayList<>();
      amounts.forEachRemaining(
          amount -> {
            seen.add(sale + "=" + amount);
            kept.add(amount);
          });
      output.collect(new Text(seen + " " + kept), NullWritable.get());
    }
  }
}
