package dev.partwise.worker.condition;

import dev.partwise.protocol.hook.Around;
import dev.partwise.protocol.hook.Hooks;
import dev.partwise.protocol.hook.Layer;
import dev.partwise.worker.driver.classloading.PrivateMembers;
import dev.partwise.worker.hook.ThreadScope;
import java.lang.invoke.MethodHandle;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapred.JobConf;

/**
 * Imitates the ApplicationMaster. In local mode a job's output committer runs in a thread of the
 * driver's JVM, while on YARN it has a JVM of its own. These hooks apply the simulated cluster
 * conditions to that thread, as they are applied to tasks.
 */
@Hooks(Layer.CONDITION)
public final class ApplicationMaster {

  private static final String JOB_THREAD = "mapred.LocalJobRunner$Job";

  private ApplicationMaster() {}

  // The try block never reads its resource, which is only there to be closed.
  @SuppressWarnings("try")
  @Around(
      in = JOB_THREAD,
      method = {"run", "work"})
  public static void runJob(MethodHandle stock, Thread job) throws Throwable {
    try (ThreadScope links = CacheLinks.offer(settingsOf(job))) {
      ClusterConditions.current()
          .under(
              condition -> condition.startingJob(settingsOf(job)),
              () -> {
                stock.invoke(job);
              });
    }
  }

  /**
   * Creates the output committer from the submitted job's settings, as YARN does, whenever a
   * cluster condition is being simulated. Local mode would use the driver's settings.
   */
  @Around(in = JOB_THREAD)
  public static Object createOutputCommitter(
      MethodHandle stock, Thread job, boolean newApi, Object id, Configuration drivers)
      throws Throwable {
    return stock.invoke(
        job, newApi, id, ClusterConditions.current().all().isEmpty() ? drivers : settingsOf(job));
  }

  /**
   * Makes the system class loader the thread's context class loader while Hadoop cleans up the
   * distributed cache. Older Hadoop versions delete the job's jar first, and the job's class loader
   * would then search the deleted jar for site files.
   */
  @Around(in = "mapred.LocalDistributedCacheManager", method = "close")
  public static void tidyUp(MethodHandle stock, Object cache) throws Throwable {
    ClassLoader jobs = Thread.currentThread().getContextClassLoader();
    Thread.currentThread().setContextClassLoader(ClassLoader.getSystemClassLoader());
    try {
      stock.invoke(cache);
    } finally {
      Thread.currentThread().setContextClassLoader(jobs);
    }
  }

  private static JobConf settingsOf(Thread job) {
    return (JobConf) PrivateMembers.get(job.getClass(), "job", job);
  }
}
