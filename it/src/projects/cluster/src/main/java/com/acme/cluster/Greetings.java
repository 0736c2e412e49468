package com.acme.cluster;

import com.acme.WordCount;
import com.samskivert.mustache.Mustache;
import com.samskivert.mustache.Template;
import java.io.IOException;
import java.util.Map;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.Mapper;

/** Its mapper needs a library that the cluster does not have. */
public class Greetings {
  public static void main(String[] args) throws Exception {
    Job job = WordCount.job(args);
    job.setMapperClass(Greeter.class);
    job.setNumReduceTasks(0);
    job.waitForCompletion(true);
  }

  static class Greeter extends Mapper<Object, Text, String, NullWritable> {
    private final Template greeting = Mustache.compiler().compile("Hello, {{name}}!");

    @Override
    protected void map(Object offset, Text name, Context context)
        throws IOException, InterruptedException {
      context.write(greeting.execute(Map.of("name", name)), NullWritable.get());
    }
  }
}
