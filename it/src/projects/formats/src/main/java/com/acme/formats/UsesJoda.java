package com.acme.formats;

import com.acme.WordCount;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.util.ClassUtil;
import org.joda.time.LocalDate;

/** Uses a library in its driver and, unless its third argument says otherwise, in its mapper. */
public class UsesJoda {
  public static void main(String[] args) throws Exception {
    Job job = WordCount.job(args);
    job.setJobName(new LocalDate(2024, 3, 1).toString());
    if (!args[2].equals("driver-only")) {
      job.setMapperClass(Dates.class);
    }
    if (args[2].equals("shipped")) {
      job.addFileToClassPath(new Path(ClassUtil.findContainingJar(LocalDate.class)));
    }
    System.exit(job.waitForCompletion(true) ? 0 : 1);
  }

  public static class Dates extends WordCount.Tokenizer {
    @Override
    protected void setup(Context context) {
      context.setStatus(new LocalDate(2024, 3, 1).toString());
    }
  }
}
