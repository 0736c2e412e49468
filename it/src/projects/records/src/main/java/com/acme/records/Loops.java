package com.acme.records;

import com.acme.WordCount;
import java.io.IOException;
import java.util.Iterator;
import java.util.stream.StreamSupport;
import org.apache.hadoop.io.IntWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.MarkableIterator;
import org.apache.hadoop.mapreduce.Reducer;
import org.apache.hadoop.util.ToolRunner;

/** Reducers that ask more than once whether values are left. */
public class Loops extends Variants {
  public static void main(String[] args) throws Exception {
    System.exit(ToolRunner.run(new Loops(), args));
  }

  @Override
  void change(Job job, String variant) throws Exception {
    job.setReducerClass(
        switch (variant) {
          case "twice" -> sound ? Marked.class : AboveTheMean.class;
          case "streams" -> sound ? FirstThenRest.class : Streams.class;
          case "early-exit" -> sound ? Join.class : EarlyExit.class;
          case "commas" -> Commas.class;
          default -> Batches.class;
        });
  }

  public static class AboveTheMean extends Reducer<Text, IntWritable, Text, IntWritable> {

    @Override
    protected void reduce(Text key, Iterable<IntWritable> values, Context context)
        throws IOException, InterruptedException {
      int count = 0;
      int sum = 0;
      for (IntWritable value : values) {
        sum += value.get();
        count++;
      }
      int above = 0;
      for (IntWritable value : values) {
        above += value.get() > sum / count ? 1 : 0;
      }
      context.write(key, new IntWritable(above));
    }
  }

  public static class Marked extends Reducer<Text, IntWritable, Text, IntWritable> {

    @Override
    protected void reduce(Text key, Iterable<IntWritable> values, Context context)
        throws IOException, InterruptedException {
      MarkableIterator<IntWritable> each = new MarkableIterator<>(values.iterator());
      each.mark();
      int sum = 0;
      while (each.hasNext()) {
        sum += each.next().get();
      }
      each.reset();
      while (each.hasNext()) {
        sum += each.next().get();
      }
      context.write(key, new IntWritable(sum));
    }
  }

  public static class Streams extends Reducer<Text, IntWritable, Text, IntWritable> {

    @Override
    protected void reduce(Text key, Iterable<IntWritable> values, Context context)
        throws IOException, InterruptedException {
      long count = StreamSupport.stream(values.spliterator(), false).count();
      context.write(key, new IntWritable(WordCount.sum(values) / (int) count));
    }
  }

  public static class FirstThenRest extends Reducer<Text, IntWritable, Text, IntWritable> {

    @Override
    protected void reduce(Text key, Iterable<IntWritable> values, Context context)
        throws IOException, InterruptedException {
      int first = values.iterator().next().get();
      context.write(key, new IntWritable(WordCount.sum(values) - first));
    }
  }

  public static class EarlyExit extends Reducer<Text, IntWritable, Text, IntWritable> {

    @Override
    protected void reduce(Text key, Iterable<IntWritable> values, Context context)
        throws IOException, InterruptedException {
      for (IntWritable value : values) {
        if (value.get() > 100) {
          break;
        }
      }
      context.write(key, new IntWritable(WordCount.sum(values)));
    }
  }

  public static class Join extends Reducer<Text, IntWritable, Text, IntWritable> {

    @Override
    protected void reduce(Text key, Iterable<IntWritable> values, Context context)
        throws IOException, InterruptedException {
      for (IntWritable value : values) {
        if (value.get() == 5) {
          break;
        }
      }
      context.write(key, new IntWritable(WordCount.sum(values)));
    }
  }

  public static class Commas extends Reducer<Text, IntWritable, Text, Text> {

    @Override
    protected void reduce(Text key, Iterable<IntWritable> values, Context context)
        throws IOException, InterruptedException {
      StringBuilder text = new StringBuilder();
      for (IntWritable value : values) {
        text.append(value);
        if (values.iterator().hasNext()) {
          text.append(",");
        }
      }
      if (values.iterator().hasNext()) {
        throw new IOException("values are left");
      }
      context.write(key, new Text(text.toString()));
    }
  }

  public static class Batches extends Reducer<Text, IntWritable, Text, IntWritable> {

    @Override
    protected void reduce(Text key, Iterable<IntWritable> values, Context context)
        throws IOException, InterruptedException {
      Iterator<IntWritable> each = values.iterator();
      while (each.hasNext()) {
        int sum = 0;
        for (int i = 0; each.hasNext() && i < 10; i++) {
          sum += each.next().get();
        }
        context.write(key, new IntWritable(sum));
      }
    }
  }
}
