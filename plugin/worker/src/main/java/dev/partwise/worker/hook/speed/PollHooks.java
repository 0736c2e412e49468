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

/** Wakes a driver that is polling for a job's completion as soon as the job ends. */
@Hooks(Layer.SPEED)
public final class PollHooks {
  // The longest that a driver sleeps between polls. A job that ends just before the sleep
  // starts cannot wake the driver, so this limits the delay in that case.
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
