package dev.partwise.worker.driver.classloading;

import dev.partwise.protocol.RunRequest;
import dev.partwise.worker.hook.RunContext;
import java.io.IOException;
import java.net.URL;
import java.util.Collections;
import java.util.Enumeration;
import java.util.List;
import java.util.stream.Stream;
import org.apache.hadoop.util.ApplicationClassLoader;
import org.jspecify.annotations.Nullable;

/**
 * Loads a packaged job's classes as a cluster would, with the class path that Hadoop computed and
 * the lookup order of Hadoop's own class loader.
 */
public final class PackagedClassLoader extends JobClassLoader {
  static {
    registerAsParallelCapable();
  }

  private final NodeClasses node;

  /** The URLs of the provided dependencies, which a job never has ahead of Hadoop's libraries. */
  private final List<String> provided;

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

  private PackagedClassLoader(RunContext run, LibraryCopies copies, ClassLoader parent) {
    super(List.of(), copies, parent);
    RunRequest.Program program = run.request().program();
    this.node = NodeClasses.without(run.sharesJvm() ? program.classPath() : program.shipped());
    this.provided = Stream.of(urls(program.provided())).map(URL::toString).toList();
  }

  /**
   * Creates a loader for the driver of {@code hadoop jar}, with an empty class path that {@link
   * #open} fills. As on a cluster, Hadoop's libraries are in a parent loader that cannot see the
   * job's classes.
   */
  public static PackagedClassLoader belowHadoop(RunContext run) {
    return new PackagedClassLoader(
        run,
        LibraryCopies.NONE,
        run.sharesJvm()
            ? new JobClassLoader(List.of(), LibraryCopies.SELF_CONTAINED)
            : getSystemClassLoader());
  }

  /**
   * Creates a loader with an empty class path that {@link #open} fills. As in a YARN container,
   * Hadoop's libraries and the job's classes are in one loader.
   */
  public static PackagedClassLoader besideHadoop(RunContext run) {
    return new PackagedClassLoader(run, LibraryCopies.of(run), getSystemClassLoader());
  }

  public PackagedClassLoader open(List<String> classPath, Order chosen, List<String> hadoopsOwn) {
    Stream.of(urls(classPath)).forEach(this::addURL);
    order = chosen;
    systemClasses = hadoopsOwn;
    return this;
  }

  @Override
  public void close() throws IOException {
    super.close();
    if (getParent() instanceof JobClassLoader libraries) {
      libraries.close();
    }
  }

  @Override
  boolean prefersHadoops(String name, URL own) throws ClassNotFoundException {
    if (!ApplicationClassLoader.isSystemClass(name, systemClasses)) {
      boolean isBehind =
          order == Order.BEHIND_HADOOP
              || provided.stream().anyMatch(own.toString()::contains)
              || isPassedToHadoop(name);
      return order == Order.ALL_IN_THE_JVM || (isBehind && node.has(JobClasses.fileOf(name)));
    }
    if (!node.has(JobClasses.fileOf(name))) {
      throw new ClassNotFoundException(name);
    }
    return true;
  }

  /**
   * Returns whether the job must use Hadoop's version of a class, although its own comes first. On
   * YARN, Hadoop and the job would both use the job's version. Here Hadoop is already loaded, and
   * the two could not pass objects to each other.
   */
  private boolean isPassedToHadoop(String name) {
    return systemClasses.isEmpty()
        && (name.startsWith("org.apache.hadoop.")
            ? !LibraryCopies.ALL.includes(name) && !JobClasses.isInProject(name)
            : name.startsWith("org.slf4j.") && needsHadoopsSlf4jBinding());
  }

  /** SLF4J 1 needs a binding. SLF4J 2 cannot use Hadoop's binding, and runs without one. */
  private boolean needsHadoopsSlf4jBinding() {
    return findResource("org/slf4j/impl/StaticLoggerBinder.class") == null
        && findResource("org/slf4j/spi/SLF4JServiceProvider.class") == null;
  }

  @Override
  public @Nullable URL getResource(String name) {
    URL hadoops = order == Order.AHEAD_OF_HADOOP ? null : node.find(name);
    return hadoops == null ? super.getResource(name) : hadoops;
  }

  /**
   * Lists the resources of the job and of Hadoop, without asking the parent loader. The JVM's class
   * path may have gained a copy of the job's jar, and {@code setJarByClass} must not pick that
   * copy.
   */
  @Override
  public Enumeration<URL> getResources(String name) throws IOException {
    List<URL> found = Collections.list(findResources(name));
    found.addAll(order == Order.AHEAD_OF_HADOOP ? found.size() : 0, node.all(name));
    return found.isEmpty() ? getParent().getResources(name) : Collections.enumeration(found);
  }
}
