package dev.partwise.worker.driver;

import dev.partwise.worker.driver.classloading.JobClassLoader;
import dev.partwise.worker.driver.classloading.PrivateMembers;
import java.io.IOException;
import java.util.Map;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.io.WritableComparator;
import org.apache.hadoop.mapreduce.Cluster;
import org.apache.hadoop.util.ReflectionUtils;

/**
 * Manages Hadoop's static caches, which would otherwise carry one job's classes and settings over
 * to the next job in a shared JVM.
 */
public final class HadoopCaches {

  private HadoopCaches() {}

  /**
   * Initializes Hadoop's services before any job runs, so that they do not keep a reference to a
   * job's class loader.
   */
  public static void fill() throws IOException {

    FileSystem.getLocal(new Configuration()).close();
    new Cluster(new Configuration()).close();
    FileSystem.closeAll();
  }

  /** Removes the last job's classes and settings from Hadoop's caches. */
  static void forgetJob() {
    FileSystem.clearStatistics();
    PrivateMembers.set(ReflectionUtils.class, "serialFactory", null, null);
    staticMap(ReflectionUtils.class, "CONSTRUCTOR_CACHE").keySet().removeIf(HadoopCaches::isPerJob);
    Map<?, ?> comparators = staticMap(WritableComparator.class, "comparators");
    comparators.keySet().removeIf(HadoopCaches::isPerJob);
    comparators.values().forEach(comparator -> ((WritableComparator) comparator).setConf(null));
  }

  private static boolean isPerJob(Object type) {
    return ((Class<?>) type).getClassLoader() instanceof JobClassLoader;
  }

  private static Map<?, ?> staticMap(Class<?> owner, String name) {
    return (Map<?, ?>) PrivateMembers.get(owner, name, null);
  }
}
