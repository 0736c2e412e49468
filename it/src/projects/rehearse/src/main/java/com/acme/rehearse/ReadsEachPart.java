package com.acme.rehearse;

import java.io.InputStream;
import java.io.OutputStream;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapreduce.Job;

/** Merges as many parts as its job has reducers. */
public class ReadsEachPart {
  public static void main(String[] args) throws Exception {
    Job job = StoreTotals.job(args[0], "parts");
    job.setNumReduceTasks(2);
    StoreTotals.run(job);
    FileSystem files = FileSystem.get(job.getConfiguration());
    try (OutputStream out = files.create(new Path(args[1], "all.txt"))) {
      for (int part = 0; part < job.getNumReduceTasks(); part++) {
        try (InputStream in = files.open(new Path("parts/part-r-0000" + part))) {
          in.transferTo(out);
        }
      }
    }
  }
}
