package com.acme.stock;

import com.acme.WordCount;
import java.io.IOException;
import java.io.InputStream;
import org.apache.hadoop.mapreduce.Job;

/** Keeps a resource of a library open while a task reads the same one. */
public class HoldsResource {
  private static final String NAME = "/org/h2/util/data.zip";

  public static void main(String[] args) throws Exception {
    try (InputStream held = HoldsResource.class.getResourceAsStream(NAME)) {
      Job job = WordCount.job(args);
      job.setMapperClass(Reader.class);
      job.waitForCompletion(true);
      held.readAllBytes();
    }
  }

  static class Reader extends WordCount.Tokenizer {
    @Override
    protected void setup(Context context) throws IOException {
      getClass().getResourceAsStream(NAME).close();
    }
  }
}
