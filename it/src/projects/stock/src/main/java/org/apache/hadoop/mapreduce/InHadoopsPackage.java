package org.apache.hadoop.mapreduce;

import com.acme.WordCount;

/** Reaches a member that only Hadoop's own package may use. */
public class InHadoopsPackage {
  public static void main(String[] args) throws Exception {
    Job job = WordCount.job(args);
    System.exit(job.waitForCompletion(true) && job.isConnected() ? 0 : 1);
  }
}
