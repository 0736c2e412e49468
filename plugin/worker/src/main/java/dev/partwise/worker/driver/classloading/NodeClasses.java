package dev.partwise.worker.driver.classloading;

import java.io.File;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What a machine of the cluster has on its class path before a job brings anything. */
public final class NodeClasses {
  /** A JVM's class path is the same for all its jobs. */
  private static @Nullable NodeClasses ofThisJvm;

  private final URLClassLoader files;

  private NodeClasses(List<String> entries) {
    this.files =
        new URLClassLoader(JobClassLoader.urls(entries), ClassLoader.getPlatformClassLoader());
  }

  /**
   * Returns those of this JVM.
   *
   * @param brought the entries of its class path that belong to a job
   */
  public static synchronized NodeClasses without(List<String> brought) {
    if (ofThisJvm == null) {
      List<String> entries =
          new ArrayList<>(List.of(System.getProperty("java.class.path").split(File.pathSeparator)));
      entries.removeAll(brought);
      ofThisJvm = new NodeClasses(entries);
    }
    return ofThisJvm;
  }

  boolean has(String file) {
    return files.getResource(file) != null;
  }

  List<URL> all(String file) throws IOException {
    return Collections.list(files.getResources(file));
  }
}
