package com.acme.places;

import com.acme.WordCount;
import java.io.IOException;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapreduce.Job;

/** Its mapper closes the file system from which its input is still being read. */
public class ClosesInATask {
  public static void main(String[] args) throws Exception {
    Job job = WordCount.job(args);
    job.setMapperClass(Closes.class);
    FileSystem drivers = FileSystem.get(job.getConfiguration());
    System.exit(job.waitForCompletion(true) && drivers.exists(new Path(args[1])) ? 0 : 1);
  }

  static class Closes extends WordCount.Tokenizer {
    @Override
    protected void setup(Context context) throws IOException {
      Configuration conf = context.getConfiguration();
      (conf.getBoolean("sound", false) ? FileSystem.newInstance(conf) : FileSystem.get(conf))
          .close();
    }
  }
}
