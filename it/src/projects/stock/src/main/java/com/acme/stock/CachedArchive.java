package com.acme.stock;

import com.acme.WordCount;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Paths;
import java.util.List;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Job;

/** Reads a cached archive that {@code tar -C folder .} made, through the links in it. */
public class CachedArchive {
  public static void main(String[] args) throws Exception {
    Job job = WordCount.job(args[0] + "/words.txt", args[1]);
    job.addCacheArchive(new URI(args[0] + "/lists.tgz#lists"));
    job.setMapperClass(Lists.class);
    System.exit(job.waitForCompletion(true) ? 0 : 1);
  }

  static class Lists extends WordCount.Tokenizer {
    @Override
    protected void setup(Context context) throws IOException, InterruptedException {
      for (String name : List.of("v1/stop.txt", "v1/soft.txt", "v1/hard.txt", "current/stop.txt")) {
        map(0, new Text(Files.readString(Paths.get("lists", name)).strip()), context);
      }
    }
  }
}
