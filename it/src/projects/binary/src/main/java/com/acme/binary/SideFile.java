package com.acme.binary;

import com.acme.WordCount;
import java.io.DataOutputStream;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapreduce.Job;

/** Its driver adds a binary file, which no output format writes. */
public class SideFile {
  public static void main(String[] args) throws Exception {
    Job job = WordCount.job(args);
    job.waitForCompletion(true);
    Path file = new Path(args[1], "stats.bin");
    FileSystem files = file.getFileSystem(job.getConfiguration());
    if (args[2].equals("alone")) {
      files.delete(file.getParent(), true);
    }
    try (DataOutputStream out = files.create(file)) {
      out.writeLong(args[2].equals("steady") ? 7 : System.nanoTime() & 0xFFFF_FFFFL);
    }
  }
}
