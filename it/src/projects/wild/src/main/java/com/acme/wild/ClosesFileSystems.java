package com.acme.wild;

import com.acme.WordCount;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileSystem;

public class ClosesFileSystems {
  public static void main(String[] args) throws Exception {
    FileSystem.get(new Configuration()).close();
    WordCount.job(args).waitForCompletion(true);
    FileSystem.closeAll();
  }
}
