package dev.partwise.worker.driver.classloading;

import java.io.Closeable;
import java.io.File;
import java.io.IOException;
import java.net.URISyntaxException;
import java.net.URL;
import java.util.HashMap;
import java.util.Map;
import java.util.jar.JarFile;
import java.util.zip.ZipFile;

/**
 * The jars that one class loader reads classes from. Each stays open until the loader is closed,
 * because opening a jar takes longer than reading a class from it.
 */
final class OpenJars implements Closeable {
  private final Map<String, JarFile> jars = new HashMap<>();

  /** Returns the jar at a {@code file:} URL. */
  synchronized JarFile at(URL location) throws IOException {
    JarFile jar = jars.get(location.toString());
    if (jar == null) {
      try {
        jar = new JarFile(new File(location.toURI()), true, ZipFile.OPEN_READ, Runtime.version());
      } catch (URISyntaxException e) {
        throw new IOException(e);
      }
      jars.put(location.toString(), jar);
    }
    return jar;
  }

  @Override
  public synchronized void close() throws IOException {
    for (JarFile jar : jars.values()) {
      jar.close();
    }
    jars.clear();
  }
}
