package dev.partwise.worker.hook.speed;

import dev.partwise.protocol.hook.Around;
import dev.partwise.protocol.hook.Hooks;
import dev.partwise.protocol.hook.Layer;
import dev.partwise.protocol.hook.Redirect;
import java.lang.invoke.MethodHandle;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;

/** Ends a driver's sleep between two looks at a job as soon as there is news. */
@Hooks(Layer.SPEED)
public final class PollHooks {
  // Covers a job that ends between the look and the sleep.
  private static final long LONGEST_SLEEP_MILLIS = 50;

  private static final Set<Thread> SLEEPERS = ConcurrentHashMap.newKeySet();

  private PollHooks() {}

  @Redirect(
      in = {"mapreduce.Job", "mapreduce.lib.jobcontrol.JobControl"},
      optional = true)
  public static void sleep(long millis) throws InterruptedException {
    SLEEPERS.add(Thread.currentThread());
    LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(Math.min(millis, LONGEST_SLEEP_MILLIS)));
    SLEEPERS.remove(Thread.currentThread());
    if (Thread.interrupted()) {
      throw new InterruptedException();
    }
  }

  @Around(
      in = "mapred.LocalJobRunner$Job",
      method = {"run", "work"},
      optional = true)
  public static void runJob(MethodHandle stock, Thread job) throws Throwable {
    try {
      stock.invoke(job);
    } finally {
      SLEEPERS.forEach(LockSupport::unpark);
    }
  }
}
