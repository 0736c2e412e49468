package com.acme.records;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.HashMap;
import java.util.Map;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.io.Writable;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.Reducer;
import org.apache.hadoop.util.ToolRunner;

/** Writables that only look as if they lost something. */
public class SoundWritables extends Variants {
  public static void main(String[] args) throws Exception {
    System.exit(ToolRunner.run(new SoundWritables(), args));
  }

  @Override
  void change(Job job, String variant) throws Exception {
    Total.use(
        job,
        switch (variant) {
          case "hash-map" -> WithMap.class;
          case "caches" -> WithCaches.class;
          case "null-as-empty" -> NullAsEmpty.class;
          case "union" -> Union.class;
          case "static-width" -> StaticWidth.class;
          default -> Counted.class;
        });
    StaticWidth.width = 3;
    if (variant.equals("caches")) {
      job.setReducerClass(ReadsCaches.class);
    } else if (variant.equals("output-only")) {
      job.setReducerClass(WritesReports.class);
      job.setOutputValueClass(Report.class);
    } else if (variant.equals("unnoticed")) {
      job.waitForCompletion(true);
      // Four records were made and written, and read into one further object.
      System.exit(Counted.made == 5 && Counted.written == 4 && Counted.read == 4 ? 0 : 1);
    }
  }

  public static class WithMap extends Total {
    private Map<Integer, Integer> seen = new HashMap<>(1024);
    private int hash;

    @Override
    public void write(DataOutput out) throws IOException {
      out.writeInt(count);
      out.writeInt(sum);
      out.writeInt(seen.size());
      for (int key : seen.keySet()) {
        out.writeInt(key);
      }
    }

    @Override
    public void readFields(DataInput in) throws IOException {
      count = in.readInt();
      sum = in.readInt();
      seen = new HashMap<>();
      for (int i = in.readInt(); i > 0; i--) {
        seen.put(in.readInt(), 1);
      }
    }

    @Override
    void add(int amount) {
      super.add(amount);
      seen.put(amount, 1);
      seen.put(amount + 15, 1);
      seen.put(32, 1);
      hash = seen.hashCode();
    }
  }

  public static class WithCaches extends Total {
    private transient int scratch;
    private String label;
    private double mean;

    @Override
    public void write(DataOutput out) throws IOException {
      out.writeInt(count);
      out.writeInt(sum);
    }

    @Override
    public void readFields(DataInput in) throws IOException {
      count = in.readInt();
      sum = in.readInt();
      mean = 1.0 * sum / count;
    }

    @Override
    void add(int amount) {
      super.add(amount);
      scratch = amount;
      mean = -1;
      label();
    }

    String label() {
      if (label == null) {
        label = "total";
      }
      return label + scratch + mean;
    }
  }

  public static class NullAsEmpty extends Total {
    private String note;

    @Override
    public void write(DataOutput out) throws IOException {
      out.writeInt(count);
      out.writeInt(sum);
      out.writeUTF(note == null ? "" : note);
    }

    @Override
    public void readFields(DataInput in) throws IOException {
      count = in.readInt();
      sum = in.readInt();
      note = in.readUTF();
    }
  }

  public static class Union extends Total {
    private boolean small;
    private byte little;
    private long big;

    @Override
    public void write(DataOutput out) throws IOException {
      out.writeBoolean(small);
      if (small) {
        out.writeByte(little);
      } else {
        out.writeLong(big);
      }
    }

    @Override
    public void readFields(DataInput in) throws IOException {
      small = in.readBoolean();
      if (small) {
        little = in.readByte();
      } else {
        big = in.readLong();
      }
      count = 1;
      sum = small ? little : (int) big;
    }

    @Override
    void add(int amount) {
      super.add(amount);
      small = amount < 5;
      little = (byte) amount;
      big = amount;
    }
  }

  public static class StaticWidth extends Total {
    static int width;

    @Override
    public void write(DataOutput out) throws IOException {
      out.writeInt(count);
      out.writeInt(sum);
      out.write(new byte[width]);
    }

    @Override
    public void readFields(DataInput in) throws IOException {
      count = in.readInt();
      sum = in.readInt();
      in.readFully(new byte[width]);
    }
  }

  public static class Counted extends Total {
    static int made;
    static int written;
    static int read;

    Counted() {
      made++;
    }

    @Override
    public void write(DataOutput out) throws IOException {
      written++;
      out.writeInt(count);
      out.writeInt(sum);
    }

    @Override
    public void readFields(DataInput in) throws IOException {
      read++;
      count = in.readInt();
      sum = in.readInt();
    }
  }

  public static class Report implements Writable {
    private final String text = "all is well";

    @Override
    public void write(DataOutput out) throws IOException {
      out.writeUTF(text);
    }

    @Override
    public void readFields(DataInput in) throws IOException {}

    @Override
    public String toString() {
      return text + "@cafe";
    }
  }

  public static class ReadsCaches extends Reducer<Text, WithCaches, Text, Text> {

    @Override
    protected void reduce(Text key, Iterable<WithCaches> values, Context context)
        throws IOException, InterruptedException {
      for (WithCaches total : values) {
        context.write(key, new Text(total.label()));
      }
    }
  }

  public static class WritesReports extends Reducer<Text, Total, Text, Report> {

    @Override
    protected void reduce(Text key, Iterable<Total> values, Context context)
        throws IOException, InterruptedException {
      context.write(key, new Report());
    }
  }
}
