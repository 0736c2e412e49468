package com.acme.mistakes;

import com.acme.WordCount;
import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.text.SimpleDateFormat;
import java.util.Date;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.io.Writable;
import org.apache.hadoop.io.WritableComparable;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.Mapper;
import org.apache.hadoop.mapreduce.Reducer;
import org.apache.hadoop.mapreduce.lib.output.SequenceFileOutputFormat;
import org.apache.hadoop.util.ReflectionUtils;

/** Passes Writables of its own through to a SequenceFile, chosen as in {@link Sales}. */
public class Readings {
  public static void main(String[] args) throws Exception {
    Job job = WordCount.job(args);
    String way = job.getConfiguration().get("way");
    job.setMapperClass(Reads.class);
    job.setReducerClass(
        way.equals("flag-read") && !Habits.isSound(job) ? Asks.class : Reducer.class);
    job.setOutputValueClass(
        switch (way) {
          case "date" -> Dated.class;
          case "static-format" -> Formatted.class;
          case "lost-amount" -> Habits.isSound(job) ? Reading.class : DropsItsAmount.class;
          case "flag-as-data" -> Habits.isSound(job) ? Reading.class : DropsItsFlag.class;
          default -> Reading.class;
        });
    job.setOutputFormatClass(SequenceFileOutputFormat.class);
    if (way.equals("no-hash-code")) {
      job.setMapperClass(AsKeys.class);
      job.setOutputKeyClass(Habits.isSound(job) ? Text.class : Unhashed.class);
      job.setOutputValueClass(NullWritable.class);
      job.setReducerClass(OnePerKey.class);
      job.setNumReduceTasks(3);
    }
    System.exit(job.waitForCompletion(true) ? 0 : 1);
  }

  /** Its flag only chooses how the amount is written. */
  static class Reading implements Writable {
    boolean compact;
    double amount;

    @Override
    public void write(DataOutput out) throws IOException {
      out.writeBoolean(compact);
      if (compact) {
        out.writeFloat((float) amount);
      } else {
        out.writeDouble(amount);
      }
    }

    @Override
    public void readFields(DataInput in) throws IOException {
      amount = in.readBoolean() ? in.readFloat() : in.readDouble();
    }

    @Override
    public String toString() {
      return "" + amount;
    }
  }

  static class DropsItsFlag extends Reading {
    @Override
    public void write(DataOutput out) throws IOException {
      out.writeBoolean(compact);
      out.writeDouble(amount);
    }

    @Override
    public void readFields(DataInput in) throws IOException {
      in.readBoolean();
      amount = in.readDouble();
    }
  }

  static class DropsItsAmount extends Reading {
    @Override
    public void readFields(DataInput in) throws IOException {
      compact = in.readBoolean();
      in.readFully(new byte[compact ? 4 : 8]);
    }

    @Override
    public String toString() {
      return "a reading";
    }
  }

  static class Dated extends Reading {
    @Override
    public String toString() {
      return new Date((long) amount) + String.format(" %.1f", amount);
    }
  }

  static class Formatted extends Reading {
    private static final SimpleDateFormat FORMAT = new SimpleDateFormat("EEE HH:mm");

    @Override
    public String toString() {
      return FORMAT.format(new Date((long) amount));
    }
  }

  static class Unhashed implements WritableComparable<Unhashed> {
    private final Text shop = new Text();

    @Override
    public void write(DataOutput out) throws IOException {
      shop.write(out);
    }

    @Override
    public void readFields(DataInput in) throws IOException {
      shop.readFields(in);
    }

    @Override
    public int compareTo(Unhashed other) {
      return shop.compareTo(other.shop);
    }
  }

  static class Reads extends Mapper<Object, Text, Text, Reading> {
    @Override
    protected void map(Object offset, Text line, Context context)
        throws IOException, InterruptedException {
      String[] fields = line.toString().split("\t");
      Reading reading = (Reading) ReflectionUtils.newInstance(context.getOutputValueClass(), null);
      reading.compact = true;
      reading.amount =
          Integer.parseInt(fields[1]) + context.getConfiguration().getDouble("extra", 0.1);
      context.write(new Text(fields[0]), reading);
    }
  }

  static class Asks extends Reducer<Text, Reading, Text, Reading> {
    @Override
    protected void reduce(Text shop, Iterable<Reading> readings, Context context)
        throws IOException, InterruptedException {
      for (Reading reading : readings) {
        context.write(new Text(shop + (reading.compact ? " roughly" : "")), reading);
      }
    }
  }

  static class AsKeys extends Mapper<Object, Text, Object, NullWritable> {
    @Override
    protected void map(Object offset, Text line, Context context)
        throws IOException, InterruptedException {
      // So many keys that chance will not place them alike twice.
      for (int copy = 0; copy < 200; copy++) {
        Unhashed key = new Unhashed();
        key.shop.set("shop " + copy);
        context.write(Habits.isSound(context) ? key.shop : key, NullWritable.get());
      }
    }
  }

  static class OnePerKey extends Reducer<Object, NullWritable, Object, NullWritable> {
    @Override
    protected void reduce(Object key, Iterable<NullWritable> all, Context context)
        throws IOException, InterruptedException {
      context.write(key, NullWritable.get());
    }
  }
}
