package com.acme.hardcoded;

import com.acme.WordCount;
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
import org.apache.hadoop.util.LineReader;

/**
 * Counts words, and adds the word in a lookup file with a count of 0. Takes how it gets at that
 * file, then the inputs, the file and the output.
 */
public class Lookups {
  public static void main(String[] args) throws Exception {
    Job job = WordCount.job(new Configuration(), "none", args[3]);
    FileInputFormat.setInputPaths(job, args[1]);
    job.setMapperClass(AddsTheWord.class);
    Configuration conf = job.getConfiguration();
    FileSystem files = FileSystem.get(conf);
    Path lookup = new Path(args[2]);
    if (files.exists(new Path(args[3]))) {
      files.delete(new Path(args[3]), true);
    }
    switch (args[0]) {
      case "cache" -> {
        job.addCacheFile(new URI(args[2] + "#link"));
        conf.set("lookup", "link");
      }
      case "driver" -> conf.set("word", files.exists(lookup) ? firstLine(lookup, conf) : "none");
      case "asks" -> conf.set("word", "" + files.exists(lookup));
      case "writes" -> {
        if (files.exists(lookup)) {
          files.delete(lookup, false);
        }
        try (OutputStream out = files.create(lookup, false)) {
          out.write('x');
        }
        conf.set("word", firstLine(lookup, conf));
      }
      default -> conf.set("lookup", args[2]);
    }
    System.exit(job.waitForCompletion(true) ? 0 : 1);
  }

  static String firstLine(Path file, Configuration conf) throws IOException {
    try (LineReader in = new LineReader(file.getFileSystem(conf).open(file))) {
      Text line = new Text();
      in.readLine(line);
      return line.toString();
    }
  }

  public static class AddsTheWord extends WordCount.Tokenizer {
    @Override
    protected void setup(Context context) throws IOException, InterruptedException {
      Configuration conf = context.getConfiguration();
      String file = conf.get("lookup");
      if ("link".equals(file)) {
        // A task's copy of a cache file is on its local disk.
        file = FileSystem.getLocal(conf).makeQualified(new Path(file)).toString();
      }
      String word = file == null ? conf.get("word") : firstLine(new Path(file), conf);
      context.write(new Text(word), new IntWritable(0));
    }
  }
}
