package com.acme.rehearse;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.PrintStream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;

/** Lists large sales in a file for each attempt, straight in the output folder. */
public class SideFile {
  public static void main(String[] args) throws Exception {
    Job job = StoreTotals.job(args);
    job.setMapperClass(ListsLargeSales.class);
    StoreTotals.run(job);
  }

  static class ListsLargeSales extends StoreTotals.Amounts {
    private PrintStream large;

    @Override
    protected void setup(Context context) throws IOException, InterruptedException {
      Configuration conf = context.getConfiguration();
      Path folder =
          conf.getBoolean("sound", false)
              ? FileOutputFormat.getWorkOutputPath(context)
              : FileOutputFormat.getOutputPath(context);
      Path file = new Path(folder, "large/" + context.getTaskAttemptID());
      large = new PrintStream(file.getFileSystem(conf).create(file), false, UTF_8);
    }

    @Override
    protected void map(LongWritable offset, Text line, Context context)
        throws IOException, InterruptedException {
      if (Sale.of(line).amount() >= 50) {
        large.print(line + "\n");
      }
      super.map(offset, line, context);
    }

    @Override
    protected void cleanup(Context context) {
      large.close();
    }
  }
}
