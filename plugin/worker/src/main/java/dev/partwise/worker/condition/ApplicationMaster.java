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
 * driver's JVM, while on YARN it has a JVM of its own. These hooks apply the rehearsal's conditions
 * to that thread.
 */
@Hooks(Layer.CONDITION)
public final class ApplicationMaster {

  private static final String JOB_THREAD = "mapred.LocalJobRunner$Job";

  private ApplicationMaster() {}

  @SuppressWarnings("try") // The scope is only needed for its effect while open.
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
   * Under any condition, creates the output committer from the job's settings, as YARN does. Local
   * mode would use the driver's settings.
   */
  @Around(in = JOB_THREAD)
  public static Object createOutputCommitter(
      MethodHandle stock, Thread job, boolean newApi, Object id, Configuration drivers)
      throws Throwable {
    return stock.invoke(
        job, newApi, id, ClusterConditions.current().all().isEmpty() ? drivers : settingsOf(job));
  }

  /**
   * Cleans up the distributed cache under the system class loader. Older Hadoop versions delete the
   * job's jar first, and the job's class loader would then search the deleted jar for site files.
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
