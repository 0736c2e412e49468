package com.acme.faults;

import com.acme.WordCount;
import java.io.IOException;
import org.apache.hadoop.io.IntWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.Mapper;

public class MapperThrows {
  public static void main(String[] args) throws Exception {
    Job job = WordCount.job(args);
    job.setMapperClass(Parser.class);
    job.waitForCompletion(true);
  }

  static class Parser extends Mapper<Object, Text, Text, IntWritable> {
    @Override
    protected void map(Object offset, Text line, Context context)
        throws IOException, InterruptedException {
      int number = Twin.sound(context) ? line.getLength() : Integer.parseInt(line.toString());
      context.write(line, new IntWritable(number));
    }
  }
}
