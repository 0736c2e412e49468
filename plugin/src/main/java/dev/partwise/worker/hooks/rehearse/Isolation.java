package dev.partwise.worker.hooks.rehearse;

import dev.partwise.model.Clue;
import dev.partwise.model.Condition;
import dev.partwise.worker.classloading.JobClassLoader;
import dev.partwise.worker.classloading.JobClasses;
import dev.partwise.worker.classloading.MethodCode;
import dev.partwise.worker.hooks.RunContext;
import dev.partwise.worker.log.JobLog;
import java.io.Closeable;
import java.io.File;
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
import org.apache.hadoop.mapreduce.MRJobConfig;
import org.apache.hadoop.util.ApplicationClassLoader;
import org.apache.hadoop.util.StringUtils;
import org.jspecify.annotations.Nullable;

/**
 * Gives a thread the classes that a JVM of its own would have on a cluster: new ones, from the jars
 * that its job ships.
 */
final class Isolation implements Closeable {

  private final ClassLoader before = Thread.currentThread().getContextClassLoader();
  private final JobClassLoader loader;
  private final Rehearsal rehearsal;

  private Isolation(JobConf conf, JobClassLoader loader, Rehearsal rehearsal) {
    this.loader = loader;
    this.rehearsal = rehearsal;
    conf.setClassLoader(loader);
    Thread.currentThread().setContextClassLoader(loader);
  }

  /**
   * Returns null unless the run is under this condition, or the job puts its jar ahead of Hadoop.
   */
  static @Nullable Isolation ofJob(JobConf conf) throws IOException {
    Rehearsal rehearsal = Rehearsal.current();
    if (!rehearsal.has(Condition.ISOLATION)) {
      return aheadOfHadoop(conf, rehearsal);
    }
    List<String> classPath = new ArrayList<>();
    if (conf.getJar() != null) {
      classPath.add(
          new File(new org.apache.hadoop.fs.Path(conf.getJar()).toUri().getPath())
              .getAbsolutePath());
    }
    classPath.addAll(rehearsal.shippedWithEveryJob());
    classPath.addAll(addedJars());
    return new Isolation(
        conf, new JobClassLoader(classPath, rehearsal.copiesLibraries()), rehearsal);
  }

  static @Nullable Isolation ofAttempt(JobConf conf) {
    Rehearsal rehearsal = Rehearsal.current();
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
    rehearsal.noteLoaded(loader);
    loader.close();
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

  /**
   * Both settings are for the tasks and the application master. The driver keeps Hadoop's order.
   */
  private static @Nullable Isolation aheadOfHadoop(JobConf conf, Rehearsal rehearsal) {
    boolean ownLoader = conf.getBoolean(MRJobConfig.MAPREDUCE_JOB_CLASSLOADER, false);
    if (rehearsal.shipped().isEmpty()
        || !(ownLoader || conf.getBoolean(MRJobConfig.MAPREDUCE_JOB_USER_CLASSPATH_FIRST, false))) {
      return null;
    }
    String named =
        ownLoader ? conf.getTrimmed(MRJobConfig.MAPREDUCE_JOB_CLASSLOADER_SYSTEM_CLASSES, "") : "";
    List<String> hadoops =
        List.of(
            StringUtils.getTrimmedStrings(
                named.isEmpty() ? ApplicationClassLoader.SYSTEM_CLASSES_DEFAULT : named));
    List<String> classPath = new ArrayList<>(rehearsal.shipped());
    classPath.addAll(addedJars());
    JobClassLoader loader =
        new JobClassLoader(
            classPath,
            true,
            name ->
                ApplicationClassLoader.isSystemClass(name, hadoops)
                    && !JobClasses.isInProject(name));
    registerJdbcDrivers(loader);
    RunContext.current().observations().add(new Clue.AheadOfHadoop());
    return new Isolation(conf, loader, rehearsal);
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
