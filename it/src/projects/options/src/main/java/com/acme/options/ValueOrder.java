package com.acme.options;

import com.acme.WordCount;
import java.io.IOException;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.Mapper;
import org.apache.hadoop.mapreduce.Reducer;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;

/** Cuts its input into many splits, and writes all lines in the order that the reducer got. */
public class ValueOrder {
  public static void main(String[] args) throws Exception {
    Job job = WordCount.job(args);
    FileInputFormat.setMaxInputSplitSize(job, 4);
    job.setMapperClass(OneKey.class);
    job.setReducerClass(Reducer.class);
    job.setOutputValueClass(Text.class);
    job.waitForCompletion(true);
  }

  static class OneKey extends Mapper<Object, Text, Text, Text> {
    @Override
    protected void map(Object offset, Text line, Context context)
        throws IOException, InterruptedException {
      context.write(new Text("key"), line);
    }
  }
}
