package dev.partwise.worker.condition;

import dev.partwise.protocol.Condition;
import dev.partwise.worker.driver.classloading.JobClassLoader;
import dev.partwise.worker.driver.classloading.MethodCode;
import dev.partwise.worker.driver.log.JobLog;
import dev.partwise.worker.hook.RunContext;
import java.io.Closeable;
import java.io.IOException;
import java.net.URI;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.ServiceConfigurationError;
import java.util.ServiceLoader;
import org.apache.hadoop.mapred.JobConf;
import org.jspecify.annotations.Nullable;

/**
 * Gives a thread the classes that a JVM of its own would have on a cluster: new ones, from the jars
 * that its job ships.
 */
final class Isolation implements Closeable {

  private final ClassLoader before = Thread.currentThread().getContextClassLoader();
  private final ClassLoader loader;
  private final AppliedConditions rehearsal;

  private Isolation(JobConf conf, ClassLoader loader, AppliedConditions rehearsal) {
    this.loader = loader;
    this.rehearsal = rehearsal;
    conf.setClassLoader(loader);
    Thread.currentThread().setContextClassLoader(loader);
  }

  /** Returns null if the job's tasks keep the classes of their driver. */
  static @Nullable Isolation ofJob(JobConf conf) throws IOException {
    AppliedConditions rehearsal = AppliedConditions.current();
    if (rehearsal.has(Condition.PACKAGED)) {
      ClassLoader packaged = new PackagedTasks(RunContext.current(), conf, addedJars()).loader();
      if (packaged != null && rehearsal.copiesLibraries()) {
        registerJdbcDrivers(packaged);
      }
      return packaged == null ? null : new Isolation(conf, packaged, rehearsal);
    }
    if (!rehearsal.has(Condition.ISOLATION)) {
      return null;
    }
    List<String> classPath =
        new ArrayList<>(
            TaskClassPath.of(conf, RunContext.current().workerFolder().hadoopTemp()).entries());
    classPath.addAll(rehearsal.shippedWithEveryJob());
    classPath.addAll(addedJars());
    return new Isolation(
        conf, new JobClassLoader(classPath, rehearsal.copiesLibraries()), rehearsal);
  }

  static @Nullable Isolation ofAttempt(JobConf conf) {
    AppliedConditions rehearsal = AppliedConditions.current();
    if (!rehearsal.has(Condition.ISOLATION)) {
      return null;
    }
    rehearsal.count(Condition.ISOLATION, 1);
    // A task's thread has inherited the loader of its job's.
    JobClassLoader loader =
        ((JobClassLoader) Thread.currentThread().getContextClassLoader()).again();
    Isolation isolation = new Isolation(conf, loader, rehearsal);
    if (rehearsal.copiesLibraries()) {
      registerJdbcDrivers(loader);
    }
    return isolation;
  }

  @Override
  public void close() throws IOException {
    Thread.currentThread().setContextClassLoader(before);
    if (loader instanceof JobClassLoader own) {
      rehearsal.noteLoaded(own);
      own.close();
    }
  }

  /** Returns why a JVM cannot keep copies of these classes apart, if it cannot. */
  static Optional<String> distortion(Collection<String> loadedClasses) {
    ClassLoader hadoops = ClassLoader.getSystemClassLoader();
    for (String name : loadedClasses) {
      String packageName = JobClassLoader.packageOf(name);
      if (hadoops.getDefinedPackage(packageName) != null) {
        return Optional.of(
            "Hadoop's own class loader has loaded classes of the package " + packageName);
      }
      if (MethodCode.loadsNativeCode(hadoops, name)) {
        return Optional.of(name + " loads a native library, which only one class loader can have");
      }
    }
    return Optional.empty();
  }

  /** A new JVM finds them by itself, but {@code DriverManager} searches only once. */
  private static void registerJdbcDrivers(ClassLoader loader) {
    try {
      ServiceLoader.load(java.sql.Driver.class, loader).forEach(driver -> {});
    } catch (ServiceConfigurationError e) {
      JobLog.stackTrace("Cannot load a JDBC driver", e);
    }
  }

  /** Returns what {@code -libjars} and the distributed cache put on the tasks' class path. */
  private static List<String> addedJars() {
    List<String> jars = new ArrayList<>();
    for (ClassLoader added = Thread.currentThread().getContextClassLoader();
        added instanceof URLClassLoader withUrls && !(added instanceof JobClassLoader);
        added = added.getParent()) {
      for (URL url : withUrls.getURLs()) {
        jars.add(Path.of(URI.create(url.toString())).toString());
      }
    }
    return jars;
  }
}
