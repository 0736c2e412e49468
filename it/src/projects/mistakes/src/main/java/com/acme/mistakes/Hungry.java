package com.acme.mistakes;

import com.acme.WordCount;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.IntWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.Reducer;

/** Its mapper needs a resource, and its reducer much memory. */
public class Hungry {
  public static void main(String[] args) throws Exception {
    Job job = WordCount.job(args);
    job.setMapperClass(Loads.class);
    job.setReducerClass(Keeps.class);
    System.exit(job.waitForCompletion(true) ? 0 : 1);
  }

  static class Loads extends Sales.Amounts {
    @Override
    protected void setup(Context context) {
      super.setup(context);
      try {
        (context.getConfiguration().getBoolean("sound", false)
                ? Hungry.class.getResourceAsStream("Hungry.class")
                : new FileInputStream(Hungry.class.getResource("Hungry.class").getPath()))
            .close();
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }
  }

  static class Keeps extends Reducer<Text, IntWritable, Text, IntWritable> {
    @Override
    protected void reduce(Text shop, Iterable<IntWritable> amounts, Context context)
        throws IOException, InterruptedException {
      Configuration conf = context.getConfiguration();
      int count = 0;
      for (IntWritable amount : amounts) {
        if (++count == 3
            && amount.get() > 0
            && conf.get("way").equals("memory")
            && !conf.getBoolean("sound", false)) {
          count += new long[Integer.MAX_VALUE - 8].length;
        }
      }
      context.write(shop, new IntWritable(count));
    }
  }
}
