package com.acme.hardcoded;

import com.acme.WordCount;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapreduce.Job;

/**
 * Counts the same words into {@code /step} and then {@code /out}, and uses the first in some way.
 */
public class Steps {
  private static final Path COUNTS = new Path("/step/part-r-00000");

  public static void main(String[] args) throws Exception {
    Configuration conf = new Configuration();
    WordCount.job(conf, "/logs", "/step").waitForCompletion(true);
    Job second = WordCount.job(conf, args[0].equals("loop") ? "/step" : "/logs", "/out");
    switch (args[0]) {
      case "between" -> System.out.println(Lookups.firstLine(COUNTS, conf));
      case "cache" -> second.addCacheFile(COUNTS.toUri());
      case "task" -> {
        second.getConfiguration().set("lookup", COUNTS.toString());
        second.setMapperClass(Lookups.AddsTheWord.class);
      }
      default -> second.setJobName(args[0]);
    }
    second.waitForCompletion(true);
    if (args[0].equals("after")) {
      System.out.println(Lookups.firstLine(COUNTS, conf));
    } else if (args[0].equals("loop")) {
      FileSystem.get(conf).delete(COUNTS.getParent(), true);
      WordCount.job(conf, "/out", "/step").waitForCompletion(true);
    }
  }
}
