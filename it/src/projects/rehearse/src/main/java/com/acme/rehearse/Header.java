package com.acme.rehearse;

import java.io.IOException;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Job;

/** Takes each mapper's first line for the file's header. */
public class Header {
  public static void main(String[] args) throws Exception {
    Job job = StoreTotals.job(args);
    job.setMapperClass(StoreTotals.sound() ? SkipsOffsetZero.class : SkipsFirstLine.class);
    StoreTotals.run(job);
  }

  static class SkipsFirstLine extends StoreTotals.Amounts {
    private boolean header = true;

    @Override
    protected void map(LongWritable offset, Text line, Context context)
        throws IOException, InterruptedException {
      if (header) {
        header = false;
        return;
      }
      super.map(offset, line, context);
    }
  }

  static class SkipsOffsetZero extends StoreTotals.Amounts {
    @Override
    protected void map(LongWritable offset, Text line, Context context)
        throws IOException, InterruptedException {
      if (offset.get() > 0) {
        super.map(offset, line, context);
      }
    }
  }
}
