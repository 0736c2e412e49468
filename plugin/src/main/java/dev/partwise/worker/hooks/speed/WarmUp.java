package dev.partwise.worker.hooks.speed;

import java.lang.management.ManagementFactory;
import java.text.NumberFormat;

/**
 * Readies on a second core what every job needs of the JDK, while the first starts Hadoop. None of
 * Hadoop's classes belong here: their initializers could deadlock with those on the other thread.
 */
public final class WarmUp extends Thread {
  public WarmUp() {
    super("warm-up");
    setDaemon(true);
  }

  @Override
  public void run() {
    NumberFormat.getInstance();
    ManagementFactory.getGarbageCollectorMXBeans();

    SortBuffers.prepare();
  }
}
