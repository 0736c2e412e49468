package dev.partwise.worker.condition;

import dev.partwise.worker.driver.classloading.JobClassLoader;
import dev.partwise.worker.driver.log.JobLog;
import java.io.Closeable;
import java.io.IOException;
import java.net.URI;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.ServiceConfigurationError;
import java.util.ServiceLoader;
import java.util.function.Consumer;
import org.apache.hadoop.mapred.JobConf;

/**
 * Sets another class loader on the current thread and on a job's or task's settings. Closing
 * restores the thread's previous loader.
 */
final class TaskClasses implements Closeable {
  private final ClassLoader before = Thread.currentThread().getContextClassLoader();
  private final ClassLoader loader;
  private final Consumer<JobClassLoader> used;

  /**
   * Makes {@code loader} the class loader of the current thread and of {@code conf}.
   *
   * @param used called with the loader just before the loader is closed
   */
  TaskClasses(JobConf conf, ClassLoader loader, Consumer<JobClassLoader> used) {
    this.loader = loader;
    this.used = used;
    conf.setClassLoader(loader);
    Thread.currentThread().setContextClassLoader(loader);
  }

  @Override
  public void close() throws IOException {
    Thread.currentThread().setContextClassLoader(before);
    if (loader instanceof JobClassLoader own) {
      used.accept(own);
      own.close();
    }
  }

  /**
   * Registers the JDBC drivers that a class loader can see. A task's own JVM would find them
   * automatically, but {@code DriverManager} searches only once in each JVM.
   */
  static void registerJdbcDrivers(ClassLoader loader) {
    try {
      ServiceLoader.load(java.sql.Driver.class, loader).forEach(driver -> {});
    } catch (ServiceConfigurationError e) {
      JobLog.stackTrace("Cannot load a JDBC driver", e);
    }
  }

  /** Returns what {@code -libjars} and the distributed cache put on the tasks' class path. */
  static List<String> addedJars() {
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
