package com.acme.places;

import com.acme.WordCount;
import java.io.FileInputStream;
import java.io.IOException;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.util.GenericOptionsParser;

/**
 * Its tasks read what the command line ships, or else a resource whose path the driver gives them.
 */
public class Ships {
  public static void main(String[] args) throws Exception {
    Job job = WordCount.job(args);
    Configuration conf = job.getConfiguration();
    if (args.length > 2) {
      new GenericOptionsParser(conf, new String[] {"-files", args[2], "-libjars", args[2]});
    } else if (!conf.getBoolean("sound", false)) {
      conf.set("resource", Ships.class.getResource("word.txt").getPath());
    }
    job.setMapperClass(Opens.class);
    System.exit(job.waitForCompletion(true) ? 0 : 1);
  }

  static class Opens extends WordCount.Tokenizer {
    @Override
    protected void setup(Context context) throws IOException {
      Configuration conf = context.getConfiguration();
      if (conf.get("resource") != null) {
        new FileInputStream(conf.get("resource")).close();
      } else if (context.getCacheFiles() != null) {
        FileSystem.get(conf).open(new Path(context.getCacheFiles()[0])).close();
      }
    }
  }
}
