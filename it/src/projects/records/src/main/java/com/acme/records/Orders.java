package com.acme.records;

import java.io.IOException;
import org.apache.hadoop.io.IntWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.io.WritableComparable;
import org.apache.hadoop.io.WritableComparator;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.Mapper;
import org.apache.hadoop.mapreduce.Partitioner;
import org.apache.hadoop.mapreduce.Reducer;
import org.apache.hadoop.mapreduce.lib.reduce.IntSumReducer;
import org.apache.hadoop.util.ToolRunner;

/** Comparators and partitioners of a composite key. */
public class Orders extends Variants {
  public static void main(String[] args) throws Exception {
    System.exit(ToolRunner.run(new Orders(), args));
  }

  @Override
  void change(Job job, String variant) throws Exception {
    use(job);
    switch (variant) {
      case "overflow" -> {
        job.setMapperClass(Extremes.class);
        job.setSortComparatorClass(sound ? ByAmount.class : Subtracts.class);
      }
      case "never-equal" -> {
        job.setMapperClass(Extremes.class);
        job.setSortComparatorClass(NeverZero.class);
        job.setReducerClass(sound ? Reducer.class : IntSumReducer.class);
      }
      case "amount-first" -> {
        job.setGroupingComparatorClass(ByName.class);
        job.setReducerClass(MovingKey.class);
        if (!sound) {
          job.setSortComparatorClass(ByAmount.class);
        }
      }
      case "default-partitioner" -> {
        job.setGroupingComparatorClass(ByName.class);
        job.setNumReduceTasks(2);
        if (sound) {
          job.setPartitionerClass(NamePartitioner.class);
        }
      }
      case "no-super" -> job.setSortComparatorClass(sound ? ByAmount.class : NoSuper.class);
      case "one-group" -> {
        job.setGroupingComparatorClass(AllEqual.class);
        job.setNumReduceTasks(2);
      }
      case "combiner-groups" -> {
        job.setCombinerClass(IntSumReducer.class);
        job.setCombinerKeyGroupingComparatorClass(ByName.class);
        job.setGroupingComparatorClass(ByName.class);
      }
      case "salted" -> job.setNumReduceTasks(3);
      default -> job.setSortComparatorClass(sound ? ByAmount.class : ByName.class);
    }
  }

  static void use(Job job) {
    job.setMapperClass(Sales.class);
    job.setOutputKeyClass(Sale.class);
  }

  static Sale sale(String name, int amount) {
    Sale sale = new Sale();
    sale.name = name;
    sale.amount = amount;
    return sale;
  }

  public static class Sales extends Mapper<Object, Text, Sale, IntWritable> {

    @Override
    protected void map(Object offset, Text line, Context context)
        throws IOException, InterruptedException {
      context.write(sale(name(line).toString(), amount(line)), new IntWritable(amount(line)));
    }
  }

  public static class Extremes extends Mapper<Object, Text, Sale, IntWritable> {

    @Override
    protected void map(Object offset, Text line, Context context)
        throws IOException, InterruptedException {
      context.write(sale("x", (amount(line) % 3 - 1) * 2_000_000_000), new IntWritable(1));
    }
  }

  public static class MovingKey extends Reducer<Sale, IntWritable, Text, IntWritable> {

    @Override
    protected void reduce(Sale key, Iterable<IntWritable> values, Context context)
        throws IOException, InterruptedException {
      for (IntWritable value : values) {
        context.write(new Text(key.toString()), value);
      }
    }
  }

  public static class ByName extends WritableComparator {
    ByName() {
      super(Sale.class, true);
    }

    @Override
    @SuppressWarnings("rawtypes")
    public int compare(WritableComparable a, WritableComparable b) {
      return ((Sale) a).name.compareTo(((Sale) b).name);
    }
  }

  public static class ByAmount extends WritableComparator {
    ByAmount() {
      super(Sale.class, true);
    }

    @Override
    @SuppressWarnings("rawtypes")
    public int compare(WritableComparable a, WritableComparable b) {
      return Integer.compare(((Sale) a).amount, ((Sale) b).amount);
    }
  }

  public static class Subtracts extends WritableComparator {
    Subtracts() {
      super(Sale.class, true);
    }

    @Override
    @SuppressWarnings("rawtypes")
    public int compare(WritableComparable a, WritableComparable b) {
      return ((Sale) a).amount - ((Sale) b).amount;
    }
  }

  public static class NeverZero extends WritableComparator {
    NeverZero() {
      super(Sale.class, true);
    }

    @Override
    @SuppressWarnings("rawtypes")
    public int compare(WritableComparable a, WritableComparable b) {
      return ((Sale) a).amount > ((Sale) b).amount ? -1 : 1;
    }
  }

  public static class AllEqual extends WritableComparator {
    AllEqual() {
      super(Sale.class, true);
    }

    @Override
    @SuppressWarnings("rawtypes")
    public int compare(WritableComparable a, WritableComparable b) {
      return 0;
    }
  }

  public static class NoSuper extends WritableComparator {
    NoSuper() {
      super(Sale.class);
    }

    @Override
    @SuppressWarnings("rawtypes")
    public int compare(WritableComparable a, WritableComparable b) {
      return Integer.compare(((Sale) a).amount, ((Sale) b).amount);
    }
  }

  public static class NamePartitioner extends Partitioner<Sale, IntWritable> {
    @Override
    public int getPartition(Sale key, IntWritable value, int count) {
      return key.name.hashCode() % count;
    }
  }
}
