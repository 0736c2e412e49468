package com.acme.records;

import java.io.IOException;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.util.ToolRunner;

/** Tasks that a cluster would not let live. */
public class Tasks extends Variants {
  public static void main(String[] args) throws Exception {
    System.exit(ToolRunner.run(new Tasks(), args));
  }

  @Override
  void change(Job job, String variant) throws Exception {
    job.setMapperClass(
        switch (variant) {
          case "closes" -> Closes.class;
          case "closes-its-own" -> ClosesItsOwn.class;
          default -> Waits.class;
        });
    job.getConfiguration().setLong("mapreduce.task.timeout", 400);
  }

  public static class Closes extends Amounts {
    @Override
    protected void setup(Context context) throws IOException {
      Configuration conf = context.getConfiguration();
      try (FileSystem files =
          sound(context) ? FileSystem.newInstance(conf) : FileSystem.get(conf)) {
        context.setStatus(files.getScheme());
      }
    }
  }

  public static class ClosesItsOwn extends Amounts {
    @Override
    protected void setup(Context context) throws IOException {
      Configuration conf = new Configuration(context.getConfiguration());
      conf.setBoolean("fs.hdfs.impl.disable.cache", true);
      FileSystem.get(conf).close();
    }
  }

  public static class Waits extends Amounts {
    @Override
    protected void setup(Context context) throws InterruptedException {
      for (int i = 0; i < 50; i++) {
        Thread.sleep(20);
        if (sound(context)) {
          context.progress();
        }
      }
    }
  }
}
