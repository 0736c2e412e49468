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
 * What Hadoop keeps for a JVM's life even of a harmless job, and so has to forget in a shared one.
 */
public final class HadoopCaches {

  private HadoopCaches() {}

  /** Sets up Hadoop's services ahead of any job, so that none holds on to a job's class loader. */
  public static void fill() throws IOException {

    FileSystem.getLocal(new Configuration()).close();
    new Cluster(new Configuration()).close();
    FileSystem.closeAll();
  }

  /** Lets go of a job's classes and settings. */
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
