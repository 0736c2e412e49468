package com.acme.rehearse;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import org.apache.hadoop.io.IntWritable;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.io.WritableComparable;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.Mapper;

/** Has a key that inherits {@code hashCode} from {@code Object}. */
public class NoHashCode {
  public static void main(String[] args) throws Exception {
    Job job = StoreTotals.job(args);
    job.setMapperClass(ByStore.class);
    job.setOutputKeyClass(StoreTotals.sound() ? HashedStore.class : Store.class);
    StoreTotals.run(job);
  }

  static class ByStore extends Mapper<LongWritable, Text, Store, IntWritable> {
    @Override
    protected void map(LongWritable offset, Text line, Context context)
        throws IOException, InterruptedException {
      Sale sale = Sale.of(line);
      Store store = context.getMapOutputKeyClass() == Store.class ? new Store() : new HashedStore();
      store.name = sale.store();
      context.write(store, new IntWritable(sale.amount()));
    }
  }

  static class Store implements WritableComparable<Store> {
    String name;

    @Override
    public void write(DataOutput out) throws IOException {
      out.writeUTF(name);
    }

    @Override
    public void readFields(DataInput in) throws IOException {
      name = in.readUTF();
    }

    @Override
    public int compareTo(Store other) {
      return name.compareTo(other.name);
    }

    @Override
    public String toString() {
      return name;
    }
  }

  static class HashedStore extends Store {
    @Override
    public boolean equals(Object other) {
      return other instanceof Store store && name.equals(store.name);
    }

    @Override
    public int hashCode() {
      return name.hashCode();
    }
  }
}
