package com.acme.mistakes;

import com.acme.WordCount;
import java.io.IOException;
import java.net.URL;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Job;

/**
 * Its mapper does what a JVM allows only once, and loses its first line unless {@code sound} is
 * set.
 */
public class RegistersOnce {
  public static void main(String[] args) throws Exception {
    Job job = WordCount.job(args);
    job.setMapperClass(Registers.class);
    job.waitForCompletion(true);
  }

  static class Registers extends Sales.Amounts {
    static {
      URL.setURLStreamHandlerFactory(protocol -> null);
    }

    private boolean isFirst = true;

    @Override
    protected void map(LongWritable offset, Text line, Context context)
        throws IOException, InterruptedException {
      if (context.getConfiguration().getBoolean("sound", false) || !isFirst) {
        super.map(offset, line, context);
      }
      isFirst = false;
    }
  }
}
