package com.acme.stock;

import com.acme.WordCount;
import java.io.ByteArrayInputStream;
import java.io.DataInputStream;
import java.io.IOException;
import org.apache.hadoop.io.ArrayWritable;
import org.apache.hadoop.io.DataOutputBuffer;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.io.WritableUtils;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.Mapper;
import org.apache.hadoop.mapreduce.Reducer;
import org.apache.hadoop.mapreduce.lib.join.TupleWritable;
import org.apache.hadoop.mapreduce.lib.output.SequenceFileOutputFormat;

/** Sends a tuple of the project's Writables through the shuffle, and writes an array of them. */
public class Tuples {
  public static void main(String[] args) throws Exception {
    Job job = WordCount.job(args);
    job.setMapperClass(Packer.class);
    job.setMapOutputValueClass(TupleWritable.class);
    job.setReducerClass(Unpacker.class);
    job.setOutputValueClass(Tallies.class);
    job.setOutputFormatClass(SequenceFileOutputFormat.class);
    System.exit(job.waitForCompletion(true) ? 0 : 1);
  }

  static class Tallies extends ArrayWritable {
    Tallies() {
      super(Tally.class);
    }
  }

  static class Packer extends Mapper<Object, Text, Text, TupleWritable> {
    @Override
    protected void cleanup(Context context) throws IOException, InterruptedException {
      // Only a join can fill a tuple, so this one is read from the bytes of a full one.
      DataOutputBuffer bytes = new DataOutputBuffer();
      WritableUtils.writeVInt(bytes, 1);
      WritableUtils.writeVLong(bytes, 1);
      Text.writeString(bytes, Tally.class.getName());
      new Tally(5).write(bytes);
      TupleWritable tuple = new TupleWritable();
      tuple.readFields(new DataInputStream(new ByteArrayInputStream(bytes.getData())));
      context.write(new Text("tuple"), tuple);
    }

    @Override
    protected void map(Object offset, Text line, Context context) {}
  }

  static class Unpacker extends Reducer<Text, TupleWritable, Text, Tallies> {
    @Override
    protected void reduce(Text key, Iterable<TupleWritable> tuples, Context context)
        throws IOException, InterruptedException {
      Tallies tallies = new Tallies();
      tallies.set(new Tally[] {(Tally) tuples.iterator().next().get(0), new Tally(6)});
      context.write(key, tallies);
    }
  }
}
