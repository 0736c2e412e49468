package com.acme.stock;

import com.acme.WordCount;
import org.apache.hadoop.mapreduce.Job;

/** Its mapper catches whatever stands for {@code System.exit}. */
public class ExitsInTask {
  public static void main(String[] args) throws Exception {
    Job job = WordCount.job(args);
    job.setMapperClass(Quitter.class);
    job.waitForCompletion(true);
  }

  static class Quitter extends WordCount.Tokenizer {
    @Override
    protected void cleanup(Context context) {
      try {
        System.exit(1);
      } catch (Throwable e) {
        e.printStackTrace();
      }
    }
  }
}
