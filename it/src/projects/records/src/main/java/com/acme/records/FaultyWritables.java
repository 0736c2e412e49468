package com.acme.records;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.Reducer;
import org.apache.hadoop.util.ToolRunner;

/** Writables that lose or garble their fields. */
public class FaultyWritables extends Variants {
  public static void main(String[] args) throws Exception {
    System.exit(ToolRunner.run(new FaultyWritables(), args));
  }

  @Override
  void change(Job job, String variant) throws Exception {
    Class<? extends Total> faulty =
        switch (variant) {
          case "swapped" -> Swapped.class;
          case "short-read" -> ShortRead.class;
          case "long-read" -> LongRead.class;
          case "never-cleared" -> NeverCleared.class;
          case "field-lost" -> NoSum.class;
          case "null-field" -> NullNote.class;
          case "long-utf" -> LongNote.class;
          default -> Total.Plain.class;
        };
    Total.use(job, sound ? Total.Plain.class : faulty);
    if (!sound && variant.startsWith("address")) {
      job.setReducerClass(variant.equals("address") ? Reducer.class : InText.class);
    }
  }

  public static class Swapped extends Total {

    @Override
    public void write(DataOutput out) throws IOException {
      out.writeInt(count);
      out.writeInt(sum);
    }

    @Override
    public void readFields(DataInput in) throws IOException {
      sum = in.readInt();
      count = in.readInt();
    }
  }

  public static class ShortRead extends Total {

    @Override
    public void write(DataOutput out) throws IOException {
      out.writeInt(count);
      out.writeLong(sum);
    }

    @Override
    public void readFields(DataInput in) throws IOException {
      count = in.readInt();
      sum = in.readInt();
    }
  }

  public static class LongRead extends Total {

    @Override
    public void write(DataOutput out) throws IOException {
      out.writeInt(count);
      out.writeInt(sum);
    }

    @Override
    public void readFields(DataInput in) throws IOException {
      count = in.readInt();
      sum = (int) in.readLong();
    }
  }

  public static class NeverCleared extends Total {
    private final List<Integer> amounts = new ArrayList<>();

    @Override
    public void write(DataOutput out) throws IOException {
      out.writeInt(amounts.size());
      for (int amount : amounts) {
        out.writeInt(amount);
      }
    }

    @Override
    public void readFields(DataInput in) throws IOException {
      count = in.readInt();
      for (int i = 0; i < count; i++) {
        amounts.add(in.readInt());
      }
      sum = amounts.stream().mapToInt(amount -> amount).sum();
    }

    @Override
    void add(int amount) {
      super.add(amount);
      amounts.add(amount);
    }
  }

  public static class NoSum extends Total {

    @Override
    public void write(DataOutput out) throws IOException {
      out.writeInt(count);
    }

    @Override
    public void readFields(DataInput in) throws IOException {
      count = in.readInt();
    }
  }

  public static class NullNote extends Total {
    private String note;

    @Override
    public void write(DataOutput out) throws IOException {
      out.writeUTF(note);
    }

    @Override
    public void readFields(DataInput in) throws IOException {
      note = in.readUTF();
    }
  }

  public static class LongNote extends Total {

    @Override
    public void write(DataOutput out) throws IOException {
      out.writeUTF("n".repeat(70_000));
    }

    @Override
    public void readFields(DataInput in) throws IOException {
      in.readUTF();
    }
  }

  public static class InText extends Reducer<Text, Total, Text, Text> {

    @Override
    protected void reduce(Text key, Iterable<Total> values, Context context)
        throws IOException, InterruptedException {
      for (Total total : values) {
        context.write(key, new Text("total: " + total));
      }
    }
  }
}
