package com.acme.cluster;

import com.acme.WordCount;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import org.apache.hadoop.mapreduce.Job;

/** Its mapper tells the test which process it is in, and never ends. */
public class Waits {
  public static void main(String[] args) throws Exception {
    Job job = WordCount.job(args);
    job.setMapperClass(Sleeper.class);
    job.waitForCompletion(true);
  }

  static class Sleeper extends WordCount.Tokenizer {
    @Override
    protected void setup(Context context) throws IOException, InterruptedException {
      Path signals = Path.of(context.getConfiguration().get("signals"));
      Path pid = Files.writeString(signals.resolve("pid.tmp"), "" + ProcessHandle.current().pid());
      Files.move(pid, signals.resolve("pid"), StandardCopyOption.ATOMIC_MOVE);
      Thread.sleep(Long.MAX_VALUE);
    }
  }
}
