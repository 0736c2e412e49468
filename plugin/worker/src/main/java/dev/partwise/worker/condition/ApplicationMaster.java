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
 * Treats a job's own thread, which runs its committer, as the JVM of its own that it is on YARN.
 */
@Hooks(Layer.CONDITION)
public final class ApplicationMaster {

  private static final String JOB_THREAD = "mapred.LocalJobRunner$Job";

  private ApplicationMaster() {}

  @SuppressWarnings("try") // The links are offered for as long as their scope is open.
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

  /** Local mode makes the committer from the driver's settings, and YARN from the job's. */
  @Around(in = JOB_THREAD)
  public static Object createOutputCommitter(
      MethodHandle stock, Thread job, boolean newApi, Object id, Configuration drivers)
      throws Throwable {
    return stock.invoke(
        job, newApi, id, ClusterConditions.current().all().isEmpty() ? drivers : settingsOf(job));
  }

  /** Older versions delete the job's jar first, and would then look for site files in it. */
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
