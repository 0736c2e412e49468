package com.acme.records;

import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.util.ToolRunner;

/** Tasks that a cluster would not let live. */
public class Tasks extends Variants {
  public static void main(String[] args) throws Exception {
    System.exit(ToolRunner.run(new Tasks(), args));
  }

  @Override
  void change(Job job, String variant) throws Exception {
    job.setMapperClass(Waits.class);
    job.getConfiguration().setLong("mapreduce.task.timeout", 400);
  }

  public static class Waits extends Amounts {
    @Override
    protected void setup(Context context) throws InterruptedException {
      // The finding names the frame that it happens to see, so the loop calls no code of the
      // project.
      boolean reports = sound(context);
      for (int i = 0; i < 50; i++) {
        Thread.sleep(20);
        if (reports) {
          context.progress();
        }
      }
    }
  }
}
