package com.acme.wild;

import com.acme.WordCount;
import org.apache.hadoop.mapreduce.Job;

public class TwoAtOnce {
  public static void main(String[] args) throws Exception {
    Job first = WordCount.job(args[0], args[1]);
    Job second = WordCount.job(args[0], args[2]);
    first.submit();
    second.submit();
    System.exit(first.waitForCompletion(false) && second.waitForCompletion(false) ? 0 : 1);
  }
}
