package com.acme.cluster;

import com.acme.WordCount;
import org.apache.hadoop.mapreduce.Job;

/** Logs in by itself before it turns to the cluster, as a driver with a keytab does. */
public class OtherUser {
  public static void main(String[] args) throws Exception {
    System.setProperty("HADOOP_USER_NAME", "etl");
    Job job = WordCount.job(args);
    job.waitForCompletion(true);
    System.out.println(
        "ran as " + job.getUser() + " in " + job.getWorkingDirectory().toUri().getPath());
  }
}
