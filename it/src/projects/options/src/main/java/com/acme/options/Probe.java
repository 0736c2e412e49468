package com.acme.options;

import com.acme.WordCount;
import java.io.IOException;
import java.util.Map;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.Mapper;

/** Writes what the driver and its task were given, one {@code name TAB value} to a line. */
public class Probe {
  public static void main(String[] args) throws Exception {
    Job job = WordCount.job(args);
    Configuration conf = job.getConfiguration();
    for (int i = 2; i < args.length; i++) {
      conf.set("probe.arg" + i, "<" + args[i] + ">");
    }
    conf.set("probe.code", "driver");
    conf.set("probe.pid", String.valueOf(ProcessHandle.current().pid()));
    conf.set("probe.environment", String.valueOf(System.getenv("PROBE")));
    conf.set("probe.system", String.valueOf(System.getProperty("probe")));
    job.setMapperClass(Witness.class);
    job.setNumReduceTasks(0);
    job.waitForCompletion(true);
  }

  static class Witness extends Mapper<Object, Text, String, String> {
    @Override
    public void run(Context context) throws IOException, InterruptedException {
      for (Map.Entry<String, String> fact :
          context.getConfiguration().getValByRegex("^probe\\.").entrySet()) {
        context.write(fact.getKey().substring("probe.".length()), fact.getValue());
      }
      context.write("fresh", String.valueOf(new Configuration().get("probe.job")));
    }
  }
}
