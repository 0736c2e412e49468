package com.acme.mistakes;

import com.acme.WordCount;
import java.sql.DriverManager;
import org.apache.hadoop.mapreduce.Job;

/** Crashes in a line that holds a password, unless {@code sound} is set. */
public class LogsIn {
  public static void main(String[] args) throws Exception {
    Job job = WordCount.job(args);
    if (!job.getConfiguration().getBoolean("sound", false)) {
      DriverManager.getConnection("jdbc:none:shop", "scott", "tiger99");
    }
    job.waitForCompletion(true);
  }
}
