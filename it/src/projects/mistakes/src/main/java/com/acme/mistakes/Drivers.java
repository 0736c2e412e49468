package com.acme.mistakes;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.acme.WordCount;
import java.io.BufferedReader;
import java.io.InputStreamReader;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapreduce.Job;

/** Mistakes of a driver's own, chosen as in {@link Sales}. */
public class Drivers {
  public static void main(String[] args) throws Exception {
    Job job = WordCount.job(args);
    Configuration conf = job.getConfiguration();
    boolean sound = conf.getBoolean("sound", false);
    String way = conf.get("way");
    if (way.equals("arguments")) {
      job.setJobName(args[sound ? 1 : 2]);
    }

    if (way.equals("jar") && !sound) {
      job.setJar("sales.jar");
    }
    job.waitForCompletion(true);
    FileSystem files = FileSystem.get(conf);
    for (FileStatus file :
        files.globStatus(new Path(args[1], way.equals("marker") && !sound ? "*" : "part-*"))) {
      try (BufferedReader in =
          new BufferedReader(new InputStreamReader(files.open(file.getPath()), UTF_8))) {
        System.out.println(in.readLine().length());
      }
    }
  }
}
