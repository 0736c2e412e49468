package com.acme.siblings;

import com.acme.WordCount;
import java.io.IOException;
import org.apache.hadoop.io.IntWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.Mapper;
import org.example.shared.Shared;

/** Its only branch is in the other module. */
public class Kinds {
  public static void main(String[] args) throws Exception {
    Job job = WordCount.job(args);
    job.setMapperClass(ByKind.class);
    job.waitForCompletion(true);
  }

  static class ByKind extends Mapper<Object, Text, Text, IntWritable> {
    @Override
    protected void map(Object offset, Text line, Context context)
        throws IOException, InterruptedException {
      context.write(new Text(Shared.kindOf(line.toString())), new IntWritable(1));
    }
  }
}
