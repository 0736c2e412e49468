package com.acme.options;

import com.acme.WordCount;
import java.io.File;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;

/** Makes a temporary file as the JDK does, and has Hadoop write and remove it. */
public class UsesTemp {
  public static void main(String[] args) throws Exception {
    Path temporary = new Path(File.createTempFile("step", ".txt").toURI());
    FileSystem files = FileSystem.getLocal(new Configuration());
    files.create(temporary).close();
    files.delete(temporary, false);
    WordCount.main(args);
  }
}
