package com.acme.records;

import java.io.IOException;
import java.util.Iterator;
import org.apache.hadoop.io.IntWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.io.WritableComparator;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.Mapper;
import org.apache.hadoop.mapreduce.Reducer;
import org.apache.hadoop.util.ToolRunner;

/** Methods that look like those of Hadoop. */
public class Overrides extends Variants {
  public static void main(String[] args) throws Exception {
    System.exit(ToolRunner.run(new Overrides(), args));
  }

  @Override
  void change(Job job, String variant) throws Exception {
    switch (variant) {
      case "iterator" -> job.setReducerClass(sound ? Overloads.class : TakesAnIterator.class);
      case "set-up" -> job.setMapperClass(sound ? OwnRun.class : SetUp.class);
      case "capital" -> job.setMapperClass(sound ? CallsSuper.class : Capital.class);
      default -> {
        Orders.use(job);
        job.setSortComparatorClass(sound ? Orders.ByName.class : Typed.class);
      }
    }
  }

  public static class TakesAnIterator extends Reducer<Text, IntWritable, Text, IntWritable> {
    protected void reduce(Text key, Iterator<IntWritable> values, Context context)
        throws IOException, InterruptedException {
      context.write(key, values.next());
    }
  }

  public static class Overloads extends Reducer<Text, IntWritable, Text, IntWritable> {
    @Override
    protected void reduce(Text key, Iterable<IntWritable> values, Context context)
        throws IOException, InterruptedException {
      reduce(key, values.iterator(), context);
    }

    void reduce(Text key, Iterator<IntWritable> values, Context context)
        throws IOException, InterruptedException {
      context.write(key, values.next());
    }
  }

  public static class SetUp extends Amounts {
    protected void setUp(Context context) {
      context.getCounter("set", "up").increment(1);
    }
  }

  public static class OwnRun extends Amounts {
    @Override
    public void run(Context context) throws IOException, InterruptedException {
      setUp(context);
      super.run(context);
    }

    void setUp(Context context) {
      context.getCounter("set", "up").increment(1);
    }
  }

  public static class CallsSuper extends Amounts {
    @Override
    protected void setup(Context context) throws IOException, InterruptedException {
      super.setup(context);
    }

    void configure(String unused) {}
  }

  public static class Capital extends Mapper<Object, Text, Text, IntWritable> {
    protected void mapper(Object offset, Text line, Context context)
        throws IOException, InterruptedException {
      context.write(name(line), new IntWritable(1));
    }
  }

  public static class Typed extends WritableComparator {
    Typed() {
      super(Sale.class, true);
    }

    public int compare(Sale left, Sale right) {
      return right.compareTo(left);
    }
  }
}
