package com.acme.records;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.io.Writable;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.JobContext;
import org.apache.hadoop.mapreduce.Mapper;
import org.apache.hadoop.mapreduce.Reducer;
import org.apache.hadoop.util.ReflectionUtils;

/** A count and a sum, which its subclasses serialize in right and wrong ways. */
public abstract class Total implements Writable {
  int count;
  int sum;

  void add(int amount) {
    count++;
    sum += amount;
  }

  /** Returns a new one, of the class that the job's mapper writes. */
  static Total of(JobContext job, int amount) {
    Total total = (Total) ReflectionUtils.newInstance(job.getMapOutputValueClass(), null);
    total.add(amount);
    return total;
  }

  static void use(Job job, Class<? extends Total> type) {
    job.setMapperClass(Singles.class);
    job.setReducerClass(Adder.class);
    job.setMapOutputValueClass(type);
    job.setOutputValueClass(Text.class);
  }

  public static class Singles extends Mapper<Object, Text, Text, Total> {

    @Override
    protected void map(Object offset, Text line, Context context)
        throws IOException, InterruptedException {
      context.write(Variants.name(line), of(context, Variants.amount(line)));
    }
  }

  public static class Adder extends Reducer<Text, Total, Text, Text> {

    @Override
    protected void reduce(Text key, Iterable<Total> values, Context context)
        throws IOException, InterruptedException {
      int count = 0;
      int sum = 0;
      for (Total total : values) {
        count += total.count;
        sum += total.sum;
      }
      context.write(key, new Text(count + "\t" + sum));
    }
  }

  public static class Plain extends Total {

    @Override
    public void write(DataOutput out) throws IOException {
      out.writeInt(count);
      out.writeInt(sum);
    }

    @Override
    public void readFields(DataInput in) throws IOException {
      count = in.readInt();
      sum = in.readInt();
    }
  }
}
