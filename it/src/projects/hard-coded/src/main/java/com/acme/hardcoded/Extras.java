package com.acme.hardcoded;

import com.acme.WordCount;
import java.io.BufferedReader;
import java.io.FileReader;
import java.io.IOException;
import java.io.OutputStream;
import java.net.URI;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.IntWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;

/** Counts the words of {@code /logs} into {@code /out}, and does one more thing. */
public class Extras {
  public static void main(String[] args) throws Exception {
    Configuration conf = new Configuration();
    FileSystem hdfs = FileSystem.get(new URI(args[1]), conf);
    Job job = WordCount.job(conf, args[1] + "/logs", args[1] + "/out");
    switch (args[0]) {
      case "two-inputs" -> FileInputFormat.addInputPath(job, new Path(args[1] + "/more.txt"));
      case "two-outputs" ->
          WordCount.job(conf, args[1] + "/logs", args[1] + "/other").waitForCompletion(true);
      case "report" -> {
        try (OutputStream out = FileSystem.get(conf).create(new Path("e:/reports/all.txt"))) {
          out.write('x');
        }
      }
      case "lookup" -> {
        job.addCacheFile(new URI(args[1] + "/ref/stop.txt"));
        job.setMapperClass(ReadsTheCache.class);
      }
      case "task-prints" -> job.setMapperClass(Prints.class);
      default -> job.setJobName(args[0]);
    }
    job.waitForCompletion(true);
    if (args[0].equals("deletes-input")) {
      hdfs.delete(new Path("/logs"), true);
    } else if (args[0].equals("adds-to-input")) {
      hdfs.create(new Path("/logs/done")).close();
    }
  }

  public static class ReadsTheCache extends WordCount.Tokenizer {
    @Override
    @SuppressWarnings("deprecation")
    protected void setup(Context context) throws IOException, InterruptedException {
      try (BufferedReader in =
          new BufferedReader(new FileReader(context.getLocalCacheFiles()[0].toString()))) {
        context.write(new Text(in.readLine()), new IntWritable(0));
      }
    }
  }

  public static class Prints extends WordCount.Tokenizer {
    @Override
    protected void setup(Context context) {
      System.out.println("in a task");
    }
  }
}
