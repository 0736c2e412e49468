package com.acme.options;

import java.io.File;
import java.io.FileOutputStream;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.TimeZone;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.locks.LockSupport;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;

/** Fails on any trace of an earlier run, leaves all of them itself, and goes on as the probe. */
public class Traces {
  private static final String NAME = "trace";
  private static final Locale LOCALE = Locale.forLanguageTag("tr-TR");
  private static final TimeZone ZONE = TimeZone.getTimeZone("Pacific/Chatham");
  private static boolean ranBefore;

  public static void main(String[] args) throws Exception {
    FileSystem files = FileSystem.get(new Configuration());
    refuse("a static field", ranBefore);
    refuse("a system property", System.getProperty(NAME) != null);
    refuse("a default locale", Locale.getDefault().equals(LOCALE));
    refuse("a default time zone", TimeZone.getDefault().equals(ZONE));
    refuse("a default resource", new Configuration().get(NAME) != null);
    refuse("a working directory", files.getWorkingDirectory().getName().equals(NAME));
    refuse("a file", !Set.of("input", "output").containsAll(List.of(new File(".").list())));
    refuse(
        "a thread",
        Thread.getAllStackTraces().keySet().stream().anyMatch(t -> t.getName().equals(NAME)));

    ranBefore = true;
    System.setProperty(NAME, "left");
    Locale.setDefault(LOCALE);
    TimeZone.setDefault(ZONE);
    Configuration.addDefaultResource("trace.xml");
    new FileOutputStream("trace.txt").close();
    // The idle thread that this leaves in the JDK's common pool is no reason for a new JVM.
    CountDownLatch pooled = new CountDownLatch(1);
    ForkJoinPool.commonPool().execute(pooled::countDown);
    pooled.await();
    if (args.length > 2) {
      Thread thread = new Thread(Traces::linger, NAME);
      thread.setDaemon(true);
      thread.start();
    }
    Probe.main(args);
    files.setWorkingDirectory(new Path(NAME));
  }

  private static void refuse(String trace, boolean found) {
    if (found) {
      throw new IllegalStateException("An earlier job left " + trace);
    }
  }

  private static void linger() {
    while (true) {
      Thread.interrupted();
      LockSupport.park();
    }
  }
}
