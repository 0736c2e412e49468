package com.acme.faults;

import com.acme.WordCount;
import org.apache.hadoop.mapreduce.Job;

public class EndlessLoop {
  public static void main(String[] args) throws Exception {
    Job job = WordCount.job(args);
    job.setMapperClass(Waiter.class);
    job.waitForCompletion(true);
  }

  static class Waiter extends WordCount.Tokenizer {
    @Override
    protected void setup(Context context) throws InterruptedException {
      while (!Twin.sound(context)) {
        Thread.sleep(100);
      }
    }
  }
}
