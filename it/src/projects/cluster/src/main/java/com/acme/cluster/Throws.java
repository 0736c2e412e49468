package com.acme.cluster;

import com.acme.WordCount;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Job;

/** Its mapper throws, and the driver takes no notice. */
public class Throws {
  public static void main(String[] args) throws Exception {
    Job job = WordCount.job(args);
    job.setMapperClass(Parser.class);
    job.waitForCompletion(false);
  }

  static class Parser extends WordCount.Tokenizer {
    @Override
    protected void map(Object offset, Text line, Context context) {
      try {
        Integer.parseInt(line.toString());
      } catch (NumberFormatException e) {
        throw new IllegalStateException("Bad record at " + offset, e);
      }
    }
  }
}
