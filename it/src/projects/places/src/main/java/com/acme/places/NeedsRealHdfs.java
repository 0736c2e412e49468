package com.acme.places;

import com.acme.WordCount;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.hdfs.DistributedFileSystem;
import org.apache.hadoop.mapreduce.Job;

/** Asks HDFS for what only a real one has: always, or only where its files are there. */
public class NeedsRealHdfs {
  public static void main(String[] args) throws Exception {
    Job job = WordCount.job(args);
    FileSystem files = FileSystem.get(job.getConfiguration());
    if (args[2].equals("always") || files.getScheme().equals("hdfs")) {
      ((DistributedFileSystem) files).getClient();
    }
    System.exit(job.waitForCompletion(true) ? 0 : 1);
  }
}
