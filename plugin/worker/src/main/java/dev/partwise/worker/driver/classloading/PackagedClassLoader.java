package dev.partwise.worker.driver.classloading;

import java.io.IOException;
import java.net.URL;
import java.util.Collections;
import java.util.Enumeration;
import java.util.List;
import java.util.stream.Stream;
import org.apache.hadoop.util.ApplicationClassLoader;

/**
 * Loads a packaged job's classes as a cluster would, with the class path that Hadoop computed and
 * the lookup order of Hadoop's own class loader.
 */
public final class PackagedClassLoader extends JobClassLoader {
  static {
    registerAsParallelCapable();
  }

  private final NodeClasses node;
  private volatile Order order = Order.BEHIND_HADOOP;
  private volatile List<String> systemClasses = List.of();

  /** Which copy is loaded if both the job and Hadoop have a class. */
  public enum Order {
    BEHIND_HADOOP,
    /**
     * The job's copy is loaded, except for system classes, which only come from Hadoop's class
     * path.
     */
    AHEAD_OF_HADOOP,
    /**
     * The job's classes are also on the JVM's own class path, so the parent loader loads every
     * class, and this loader defines none.
     */
    ALL_IN_THE_JVM
  }

  /** Creates a loader with an empty class path, which {@link #open} fills. */
  public PackagedClassLoader(NodeClasses node, boolean copiesLibraries) {
    super(List.of(), copiesLibraries);
    this.node = node;
  }

  public PackagedClassLoader open(List<String> classPath, Order chosen, List<String> hadoopsOwn) {
    Stream.of(urls(classPath)).forEach(this::addURL);
    order = chosen;
    systemClasses = hadoopsOwn;
    return this;
  }

  @Override
  boolean leavesToParent(String name) throws ClassNotFoundException {
    if (!ApplicationClassLoader.isSystemClass(name, systemClasses)) {
      return order == Order.ALL_IN_THE_JVM
          || (order == Order.BEHIND_HADOOP && node.has(JobClasses.fileOf(name)));
    }
    if (!node.has(JobClasses.fileOf(name))) {
      throw new ClassNotFoundException(name);
    }
    return true;
  }

  /**
   * Lists the job's own resources first. The JVM's class path may have gained a copy of the job's
   * jar, and {@code setJarByClass} must not pick that copy.
   */
  @Override
  public Enumeration<URL> getResources(String name) throws IOException {
    List<URL> found = Collections.list(findResources(name));
    found.addAll(node.all(name));
    return found.isEmpty() ? getParent().getResources(name) : Collections.enumeration(found);
  }
}
