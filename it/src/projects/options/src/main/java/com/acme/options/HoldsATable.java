package com.acme.options;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.acme.WordCount;
import java.io.IOException;
import java.io.OutputStream;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.IntWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.lib.input.NLineInputFormat;

/** Two mappers, each of which holds 1.2 GB for a while, as one of a map-side join may. */
public class HoldsATable {
  public static void main(String[] args) throws Exception {
    Job job = WordCount.job("lines", args[0]);
    try (OutputStream out = FileSystem.get(job.getConfiguration()).create(new Path("lines"))) {
      out.write("one\ntwo\n".getBytes(UTF_8));
    }
    job.setInputFormatClass(NLineInputFormat.class);
    job.setMapperClass(Holder.class);
    System.exit(job.waitForCompletion(true) ? 0 : 1);
  }

  static class Holder extends WordCount.Tokenizer {
    private final byte[][] table = new byte[1_200][1 << 20];

    @Override
    protected void cleanup(Context context) throws IOException, InterruptedException {
      Thread.sleep(300);
      context.write(new Text("rows"), new IntWritable(table.length));
    }
  }
}
