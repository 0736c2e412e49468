package com.acme.stock;

import com.acme.WordCount;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.Executors;
import java.util.concurrent.FutureTask;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.lib.jobcontrol.ControlledJob;
import org.apache.hadoop.mapreduce.lib.jobcontrol.JobControl;

/** Returns from {@code main} while other threads are left, with or without work to do. */
public class OtherThreads {
  public static void main(String[] args) throws Exception {
    Job job = WordCount.job(args);
    Callable<Boolean> run = () -> job.waitForCompletion(true);
    switch (args[2]) {
      case "sleeps-and-fails" -> {
        job.setMapperClass(Thrower.class);
        WordCount.job(args[0], "first").waitForCompletion(true);
        new Thread(
                new FutureTask<>(
                    () -> {
                      Thread.sleep(3_000);
                      return run.call();
                    }))
            .start();
      }
      case "scheduled" -> {
        ScheduledExecutorService pool = Executors.newScheduledThreadPool(1);
        pool.schedule(
            () -> {
              run.call();
              pool.shutdown();
              return null;
            },
            1_500,
            TimeUnit.MILLISECONDS);
      }
      case "idle" -> {
        new java.util.Timer("never used");
        Executors.newCachedThreadPool().submit(() -> 0);
        JobControl control = new JobControl("words");
        control.addJob(new ControlledJob(job, List.of()));
        Executors.newFixedThreadPool(2).execute(control);
      }
      default -> throw new IllegalArgumentException(args[2]);
    }
  }

  static class Thrower extends WordCount.Tokenizer {
    @Override
    protected void setup(Context context) {
      throw new IllegalStateException("too late");
    }
  }
}
