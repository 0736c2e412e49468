package dev.partwise.worker.driver.classloading;

import java.io.File;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** The classes that a cluster node has on its class path before a job adds its own. */
final class NodeClasses {
  /**
   * The classes on this JVM's class path. They are listed only once, because that class path is the
   * same for all jobs in the JVM.
   */
  private static @Nullable NodeClasses ofThisJvm;

  private final URLClassLoader files;

  /**
   * Caches {@link #has}, since every run asks about the same classes, and a miss tries every jar.
   */
  private final Map<String, Boolean> present = new ConcurrentHashMap<>();

  private NodeClasses(List<String> entries) {
    this.files =
        new URLClassLoader(JobClassLoader.urls(entries), ClassLoader.getPlatformClassLoader());
  }

  /**
   * Returns the classes on this JVM's class path, without those that belong to the job.
   *
   * @param brought the class path entries that belong to the job
   */
  static synchronized NodeClasses without(List<String> brought) {
    if (ofThisJvm == null) {
      List<String> entries =
          new ArrayList<>(List.of(System.getProperty("java.class.path").split(File.pathSeparator)));
      entries.removeAll(brought);
      ofThisJvm = new NodeClasses(entries);
    }
    return ofThisJvm;
  }

  boolean has(String classFile) {
    return present.computeIfAbsent(classFile, file -> find(file) != null);
  }

  @Nullable URL find(String file) {
    return files.getResource(file);
  }

  List<URL> all(String file) throws IOException {
    return Collections.list(files.getResources(file));
  }
}
