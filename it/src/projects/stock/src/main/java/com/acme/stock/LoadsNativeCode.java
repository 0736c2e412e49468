package com.acme.stock;

import com.acme.WordCount;
import java.io.File;
import org.apache.hadoop.mapreduce.Job;

/** Loads one of the JDK's own libraries, in the driver and in its tasks. */
public class LoadsNativeCode extends WordCount.Tokenizer {
  static {
    File libraries = new File(System.getProperty("java.home"), "lib");
    System.load(new File(libraries, System.mapLibraryName("prefs")).getPath());
  }

  public static void main(String[] args) throws Exception {
    Job job = WordCount.job(args);
    job.setMapperClass(LoadsNativeCode.class);
    System.exit(job.waitForCompletion(true) ? 0 : 1);
  }
}
