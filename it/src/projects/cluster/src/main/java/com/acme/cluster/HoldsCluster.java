package com.acme.cluster;

import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileSystem;

/** Never ends, so that its build's mini cluster stays up for other builds. */
public class HoldsCluster {
  public static void main(String[] args) throws Exception {
    FileSystem.get(new Configuration());
    Files.createFile(Path.of(new Configuration().get("signals"), "ready"));
    Thread.sleep(Long.MAX_VALUE);
  }
}
