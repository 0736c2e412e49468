package com.acme.rehearse;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.StringJoiner;
import org.apache.hadoop.io.IntWritable;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.io.WritableComparable;
import org.apache.hadoop.io.WritableComparator;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.Mapper;
import org.apache.hadoop.mapreduce.Partitioner;
import org.apache.hadoop.mapreduce.Reducer;

/** Lists each store's amounts in ascending order, with a composite key and two reducers. */
public class SecondarySort {
  public static void main(String[] args) throws Exception {
    Job job = StoreTotals.job(args);
    job.setMapperClass(Keys.class);
    job.setMapOutputKeyClass(StoreAmount.class);
    job.setMapOutputValueClass(IntWritable.class);
    job.setPartitionerClass(ByStore.class);
    job.setGroupingComparatorClass(SameStore.class);
    job.setReducerClass(Lists.class);
    job.setOutputValueClass(Text.class);
    job.setNumReduceTasks(2);
    StoreTotals.run(job);
  }

  static class StoreAmount implements WritableComparable<StoreAmount> {
    private String store;
    private int amount;

    @Override
    public void write(DataOutput out) throws IOException {
      out.writeUTF(store);
      out.writeInt(amount);
    }

    @Override
    public void readFields(DataInput in) throws IOException {
      store = in.readUTF();
      amount = in.readInt();
    }

    @Override
    public int compareTo(StoreAmount other) {
      int byStore = store.compareTo(other.store);
      return byStore != 0 ? byStore : Integer.compare(amount, other.amount);
    }
  }

  static class Keys extends Mapper<LongWritable, Text, StoreAmount, IntWritable> {
    private final StoreAmount key = new StoreAmount();

    @Override
    protected void map(LongWritable offset, Text line, Context context)
        throws IOException, InterruptedException {
      Sale sale = Sale.of(line);
      key.store = sale.store();
      key.amount = sale.amount();
      context.write(key, new IntWritable(sale.amount()));
    }
  }

  static class ByStore extends Partitioner<StoreAmount, IntWritable> {
    @Override
    public int getPartition(StoreAmount key, IntWritable amount, int reducers) {
      return Math.floorMod(key.store.hashCode(), reducers);
    }
  }

  static class SameStore extends WritableComparator {
    SameStore() {
      super(StoreAmount.class, true);
    }

    @Override
    public int compare(WritableComparable first, WritableComparable second) {
      return ((StoreAmount) first).store.compareTo(((StoreAmount) second).store);
    }
  }

  static class Lists extends Reducer<StoreAmount, IntWritable, Text, Text> {
    @Override
    protected void reduce(StoreAmount key, Iterable<IntWritable> amounts, Context context)
        throws IOException, InterruptedException {
      StringJoiner list = new StringJoiner(" ");
      amounts.forEach(amount -> list.add(amount.toString()));
      context.write(new Text(key.store), new Text(list.toString()));
    }
  }
}
