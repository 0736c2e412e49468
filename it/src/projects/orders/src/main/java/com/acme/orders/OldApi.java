package com.acme.orders;

import java.io.IOException;
import java.util.Iterator;
import java.util.List;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapred.FileInputFormat;
import org.apache.hadoop.mapred.FileOutputFormat;
import org.apache.hadoop.mapred.JobClient;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapred.MapReduceBase;
import org.apache.hadoop.mapred.Mapper;
import org.apache.hadoop.mapred.OutputCollector;
import org.apache.hadoop.mapred.Reducer;
import org.apache.hadoop.mapred.Reporter;

/** The same as {@link NewApi}. */
public class OldApi {
  public static void main(String[] args) throws IOException {
    Path input = new Path(args[0]);
    for (Step step : Step.of(args[2])) {
      Path output = new Path(args[2].equals("chain") && step == Step.SUM ? "totals" : args[1]);
      JobConf job = new JobConf(OldApi.class);
      job.setEnum("step", step);
      job.setMapperClass(Task.class);
      job.setReducerClass(Task.class);
      job.setOutputKeyClass(Text.class);
      job.setOutputValueClass(Text.class);
      FileInputFormat.addInputPath(job, input);
      FileOutputFormat.setOutputPath(job, output);
      JobClient.runJob(job);
      input = output;
    }
  }

  static class Task extends MapReduceBase
      implements Mapper<Object, Text, Text, Text>, Reducer<Text, Text, Text, Text> {
    private Step step;
    private boolean takesFirst;

    @Override
    public void configure(JobConf job) {
      step = job.getEnum("step", Step.SUM);
      takesFirst = job.getBoolean("first", false);
    }

    @Override
    public void map(Object offset, Text line, OutputCollector<Text, Text> out, Reporter reporter)
        throws IOException {
      write(step.map(line.toString(), seen -> reporter.incrCounter(seen, 1)), out);
    }

    @Override
    public void reduce(
        Text key, Iterator<Text> values, OutputCollector<Text, Text> out, Reporter reporter)
        throws IOException {
      write(step.reduce(key.toString(), values, takesFirst), out);
    }

    private static void write(List<String> record, OutputCollector<Text, Text> out)
        throws IOException {
      if (!record.isEmpty()) {
        out.collect(new Text(record.get(0)), new Text(record.get(1)));
      }
    }
  }
}
