package com.acme.rehearse;

import java.io.IOException;
import org.apache.hadoop.fs.FSDataOutputStream;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.Mapper;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;
import org.apache.hadoop.mapreduce.lib.output.LazyOutputFormat;
import org.apache.hadoop.mapreduce.lib.output.TextOutputFormat;

/** Names each file after its task's first offset or, as the twin, after the task. */
public class NumberedFiles {
  public static void main(String[] args) throws Exception {
    Job job = StoreTotals.job(args);
    job.setMapperClass(Filer.class);
    job.setNumReduceTasks(0);
    LazyOutputFormat.setOutputFormatClass(job, TextOutputFormat.class);
    StoreTotals.run(job);
  }

  static class Filer extends Mapper<LongWritable, Text, Text, Text> {
    private FSDataOutputStream out;

    @Override
    protected void map(LongWritable offset, Text line, Context context)
        throws IOException, InterruptedException {
      if (out == null) {
        long number =
            StoreTotals.sound()
                ? context.getTaskAttemptID().getTaskID().getId()
                : 1901 + offset.get();
        Path file = new Path(FileOutputFormat.getWorkOutputPath(context), number + ".txt");
        out = file.getFileSystem(context.getConfiguration()).create(file);
      }
      out.writeBytes(line + "\n");
    }

    @Override
    protected void cleanup(Context context) throws IOException {
      if (out != null) {
        out.close();
      }
    }
  }
}
