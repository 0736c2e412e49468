package com.acme.rehearse;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.PrintStream;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Job;

/** Counts sales in a static field for the driver to report. The twin reads a Hadoop counter. */
public class StaticCounter {
  private static long sales;

  enum Count {
    SALES
  }

  public static void main(String[] args) throws Exception {
    Job job = StoreTotals.job(args);
    job.setMapperClass(Counts.class);
    StoreTotals.run(job);

    long count =
        StoreTotals.sound() ? job.getCounters().findCounter(Count.SALES).getValue() : sales;
    Path file = new Path(args[1], "summary.txt");
    try (PrintStream summary =
        new PrintStream(file.getFileSystem(job.getConfiguration()).create(file), false, UTF_8)) {
      summary.print("sales\t" + count + "\n");
    }
  }

  static class Counts extends StoreTotals.Amounts {
    @Override
    protected void map(LongWritable offset, Text line, Context context)
        throws IOException, InterruptedException {
      sales++;
      context.getCounter(Count.SALES).increment(1);
      super.map(offset, line, context);
    }
  }
}
