package com.acme.stock;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.acme.WordCount;
import java.io.IOException;
import java.io.OutputStream;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.BytesWritable;
import org.apache.hadoop.io.IntWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.Mapper;
import org.apache.hadoop.mapreduce.Reducer;
import org.apache.hadoop.mapreduce.lib.input.NLineInputFormat;

/** Sends one reducer 40 MB from each of eight mappers, which Hadoop would all fetch into memory. */
public class LargeShuffle {
  public static void main(String[] args) throws Exception {
    Job job = WordCount.job("lines", args[0]);
    try (OutputStream out = FileSystem.get(job.getConfiguration()).create(new Path("lines"))) {
      out.write("line\n".repeat(8).getBytes(UTF_8));
    }
    job.setInputFormatClass(NLineInputFormat.class);
    job.setMapperClass(Filler.class);
    job.setMapOutputValueClass(BytesWritable.class);
    job.setReducerClass(Tallier.class);
    System.exit(job.waitForCompletion(true) ? 0 : 1);
  }

  static class Filler extends Mapper<Object, Text, Text, BytesWritable> {
    @Override
    protected void map(Object offset, Text line, Context context)
        throws IOException, InterruptedException {
      BytesWritable block = new BytesWritable(new byte[1 << 16]);
      for (int i = 0; i < 640; i++) {
        context.write(line, block);
      }
    }
  }

  static class Tallier extends Reducer<Text, BytesWritable, Text, IntWritable> {
    @Override
    protected void reduce(Text line, Iterable<BytesWritable> blocks, Context context)
        throws IOException, InterruptedException {
      int bytes = 0;
      for (BytesWritable block : blocks) {
        bytes += block.getLength();
      }
      context.write(line, new IntWritable(bytes));
    }
  }
}
