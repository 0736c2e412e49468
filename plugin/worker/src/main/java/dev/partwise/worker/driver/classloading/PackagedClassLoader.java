package dev.partwise.worker.driver.classloading;

import java.io.IOException;
import java.net.URL;
import java.util.Collections;
import java.util.Enumeration;
import java.util.List;
import java.util.stream.Stream;
import org.apache.hadoop.util.ApplicationClassLoader;

/**
 * Loads a packaged job by the rules of its cluster. The class path is the one that Hadoop has
 * worked out, and the order is that of Hadoop's own loader.
 */
public final class PackagedClassLoader extends JobClassLoader {
  static {
    registerAsParallelCapable();
  }

  private final NodeClasses node;
  private volatile Order order = Order.BEHIND_HADOOP;
  private volatile List<String> systemClasses = List.of();

  /** Whose copy of a class wins. */
  public enum Order {
    BEHIND_HADOOP,
    /** The job's, except that its system classes only ever come from Hadoop's class path. */
    AHEAD_OF_HADOOP,
    /** The JVM's class path has the job's classes too, and nobody is to have a second copy. */
    ALL_IN_THE_JVM
  }

  /** Creates a loader that has no classes yet. */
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
   * The JVM's class path may have gained a copy of the jar, which {@code setJarByClass} must not
   * name.
   */
  @Override
  public Enumeration<URL> getResources(String name) throws IOException {
    List<URL> found = Collections.list(findResources(name));
    found.addAll(node.all(name));
    return found.isEmpty() ? getParent().getResources(name) : Collections.enumeration(found);
  }
}
