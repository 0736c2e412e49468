package com.acme.records;

import java.io.IOException;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.IntWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.Mapper;
import org.apache.hadoop.util.GenericOptionsParser;
import org.apache.hadoop.util.ToolRunner;

/** Properties that may not reach a task. */
public class Settings extends Variants {
  public static void main(String[] args) throws Exception {
    System.exit(ToolRunner.run(new Settings(), args));
  }

  @Override
  void change(Job job, String variant) throws Exception {
    job.setMapperClass(Scaled.class);
    switch (variant) {
      case "late" -> (sound ? job.getConfiguration() : getConf()).setInt("factor", 2);
      case "late-separator" ->
          (sound ? job.getConfiguration() : getConf())
              .set("mapreduce.output.textoutputformat.separator", ",");
      case "new-configuration" -> {
        job.getConfiguration().setInt("factor", 2);
        job.getConfiguration().setBoolean("fresh", !sound);
      }
      case "ignored-option" -> {
        Configuration given =
            new GenericOptionsParser(new String[] {"-Dfactor=2"}).getConfiguration();
        if (sound) {
          job.getConfiguration().addResource(given);
        }
      }
      default -> {
        getConf().setInt("factor", 2);
        Job later = sums(input, "later");
        later.setMapperClass(Scaled.class);
        System.exit(job.waitForCompletion(true) && later.waitForCompletion(true) ? 0 : 1);
      }
    }
  }

  public static class Scaled extends Mapper<Object, Text, Text, IntWritable> {
    private int factor;

    @Override
    protected void setup(Context context) {
      Configuration conf = context.getConfiguration();
      factor = (conf.getBoolean("fresh", false) ? new Configuration() : conf).getInt("factor", 1);
    }

    @Override
    protected void map(Object offset, Text line, Context context)
        throws IOException, InterruptedException {
      context.write(name(line), new IntWritable(amount(line) * factor));
    }
  }
}
