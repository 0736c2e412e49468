package com.acme.outside;

import com.acme.WordCount;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Paths;
import java.util.concurrent.locks.LockSupport;
import org.apache.hadoop.util.ShutdownHookManager;

/** Leaves work for the end of its JVM. */
public class AtExit {
  public static void main(String[] args) throws Exception {
    WordCount.job(args).waitForCompletion(true);
    Runtime jvm = Runtime.getRuntime();
    if (args[2].equals("hangs")) {
      jvm.addShutdownHook(new Thread(AtExit::hang));
      return;
    }
    Thread withdrawn = new Thread(() -> write(args[1], "withdrawn.txt"));
    jvm.addShutdownHook(withdrawn);
    jvm.removeShutdownHook(withdrawn);
    jvm.addShutdownHook(new Thread(() -> write(args[1], "summary.txt")));
    ShutdownHookManager.get().addShutdownHook(() -> write(args[1], "hadoops.txt"), 50);
    Files.writeString(Paths.get(args[1], "scratch.txt"), "fig\n").toFile().deleteOnExit();
    System.exit(0);
  }

  private static void hang() {
    while (true) {
      LockSupport.park();
    }
  }

  private static void write(String folder, String name) {
    try {
      Files.writeString(Paths.get(folder, name), "done\n");
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
