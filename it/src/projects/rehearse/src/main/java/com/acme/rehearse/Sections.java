package com.acme.rehearse;

import java.io.IOException;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.IntWritable;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.JobContext;
import org.apache.hadoop.mapreduce.Mapper;
import org.apache.hadoop.mapreduce.lib.input.TextInputFormat;

/** Remembers the last heading, such as {@code [york]}, for the amounts below it. */
public class Sections {
  public static void main(String[] args) throws Exception {
    Job job = StoreTotals.job(args);
    job.setMapperClass(UnderHeading.class);
    if (StoreTotals.sound()) {
      job.setInputFormatClass(WholeFiles.class);
    }
    StoreTotals.run(job);
  }

  static class UnderHeading extends Mapper<LongWritable, Text, Text, IntWritable> {
    private final Text store = new Text("unknown");

    @Override
    protected void map(LongWritable offset, Text value, Context context)
        throws IOException, InterruptedException {
      String line = value.toString();
      if (line.startsWith("[")) {
        store.set(line.substring(1, line.length() - 1));
      } else {
        context.write(store, new IntWritable(Integer.parseInt(line.split(",")[2])));
      }
    }
  }

  static class WholeFiles extends TextInputFormat {
    @Override
    protected boolean isSplitable(JobContext context, Path file) {
      return false;
    }
  }
}
