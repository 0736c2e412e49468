package com.acme.places;

import com.acme.WordCount;
import java.io.IOException;
import java.text.SimpleDateFormat;
import java.util.Date;
import java.util.Locale;
import java.util.TimeZone;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.IntWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Job;

/**
 * Its mapper gets a word from what it inherits of its driver's JVM. The third argument says what.
 */
public class Inherits {
  public static void main(String[] args) throws Exception {
    Job job = WordCount.job(args);
    Configuration conf = job.getConfiguration();
    conf.set("what", args[2]);
    job.setMapperClass(Reads.class);
    boolean sound = conf.getBoolean("sound", false);
    switch (args[2]) {
      case "shell" -> conf.set("mapreduce.map.env", sound ? "SHOP_SHELL=exported" : "OTHER=1");
      case "zone" -> TimeZone.setDefault(TimeZone.getTimeZone("Asia/Tokyo"));
      case "locale" -> Locale.setDefault(Locale.GERMANY);
      case "folder" -> {
        FileSystem files = FileSystem.get(conf);
        OnHdfs.write(files, new Path("lookups/word.txt"), "found");
        job.setWorkingDirectory(files.makeQualified(new Path("lookups")));
      }
      default -> {}
    }
    if (sound && args[2].matches("zone|locale")) {
      conf.set(
          "mapreduce.map.java.opts",
          "-Duser.timezone=Asia/Tokyo -Duser.language=de -Duser.country=DE");
    }
    System.exit(job.waitForCompletion(true) ? 0 : 1);
  }

  static class Reads extends WordCount.Tokenizer {
    @Override
    protected void setup(Context context) throws IOException, InterruptedException {
      Configuration conf = context.getConfiguration();
      String word =
          switch (conf.get("what")) {
            case "shell" -> String.valueOf(System.getenv("SHOP_SHELL"));
            case "locale" -> String.format("%.1f", 1.5);
            case "folder" -> String.valueOf(FileSystem.get(conf).exists(new Path("word.txt")));
            default -> new SimpleDateFormat("'hour'HH").format(new Date(0));
          };
      context.write(new Text(word), new IntWritable(1));
    }
  }
}
