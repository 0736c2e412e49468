package com.acme.outside;

import com.acme.WordCount;
import java.util.concurrent.locks.LockSupport;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Job;

/** Has a key that can only be compared while its job runs. */
public class BreaksChecks {
  private static volatile String afterTheJob = "";

  public static void main(String[] args) throws Exception {
    Job job = WordCount.job(args);
    job.setSortComparatorClass(Order.class);
    job.waitForCompletion(true);
    afterTheJob = args[2];
  }

  static class Order extends Text.Comparator {
    @Override
    public int compare(byte[] left, int from, int length, byte[] right, int start, int size) {
      while (afterTheJob.equals("hangs")) {
        LockSupport.park();
      }
      if (afterTheJob.equals("throws")) {
        throw new IllegalStateException("closed");
      }
      return super.compare(left, from, length, right, start, size);
    }
  }
}
