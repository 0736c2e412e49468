package com.acme.stock;

import com.acme.WordCount;
import java.io.IOException;
import java.io.Serializable;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.io.serializer.JavaSerialization;
import org.apache.hadoop.io.serializer.WritableSerialization;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.Mapper;
import org.apache.hadoop.mapreduce.Reducer;
import org.apache.hadoop.mapreduce.lib.output.SequenceFileOutputFormat;

/** Sends a plain {@code Serializable} through the shuffle, and into a SequenceFile. */
public class Serialized {
  record Seen(int times) implements Serializable {}

  public static void main(String[] args) throws Exception {
    Configuration conf = new Configuration();
    conf.setStrings(
        "io.serializations",
        WritableSerialization.class.getName(),
        JavaSerialization.class.getName());
    Job job = WordCount.job(conf, args[0], args[1]);
    job.setMapperClass(Lines.class);
    job.setReducerClass(Sums.class);
    job.setOutputValueClass(Seen.class);
    job.setOutputFormatClass(SequenceFileOutputFormat.class);
    System.exit(job.waitForCompletion(true) ? 0 : 1);
  }

  static class Lines extends Mapper<Object, Text, Text, Seen> {
    @Override
    protected void map(Object offset, Text line, Context context)
        throws IOException, InterruptedException {
      context.write(new Text("lines"), new Seen(1));
    }
  }

  static class Sums extends Reducer<Text, Seen, Text, Seen> {
    @Override
    protected void reduce(Text key, Iterable<Seen> values, Context context)
        throws IOException, InterruptedException {
      int sum = 0;
      for (Seen seen : values) {
        sum += seen.times();
      }
      context.write(key, new Seen(sum));
    }
  }
}
