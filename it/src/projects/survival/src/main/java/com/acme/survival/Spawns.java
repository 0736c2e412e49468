package com.acme.survival;

import java.io.File;
import org.apache.hadoop.conf.Configuration;

/** Starts a process that outlasts its own parent, and dies. */
public class Spawns {
  public static void main(String[] args) throws Exception {
    File signals = new File(new Configuration().get("signals"));
    new ProcessBuilder("sh", "-c", "sleep 300 & echo $! > child")
        .directory(signals)
        .start()
        .waitFor();
    Runtime.getRuntime().halt(1);
  }
}
