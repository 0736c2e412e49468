package com.acme.wild;

import com.acme.WordCount;
import java.io.File;
import java.io.FileNotFoundException;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;

public class HardCoded {
  public static void main(String[] args) throws Exception {
    if (!new File("input").isDirectory()) {
      throw new FileNotFoundException("java.io does not see the input");
    }
    FileSystem.get(new Configuration()).delete(new Path("output"), true);
    WordCount.job("input", "output").waitForCompletion(true);
  }
}
