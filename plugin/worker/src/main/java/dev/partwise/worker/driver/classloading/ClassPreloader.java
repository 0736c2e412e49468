package dev.partwise.worker.driver.classloading;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/**
 * Loads the classes that an earlier worker has needed, while this one waits or on a second core. It
 * initializes none, so no driver can tell.
 */
public final class ClassPreloader {

  private ClassPreloader() {}

  /** Starts on a file with a name in each line, if there is one. */
  public static void start(Path classList) {
    Thread thread = new Thread(() -> loadAll(classList), "class-preloader");
    thread.setDaemon(true);
    thread.start();
  }

  private static void loadAll(Path classList) {
    try (BufferedReader lines = Files.newBufferedReader(classList, ISO_8859_1)) {
      for (String line; (line = lines.readLine()) != null; ) {
        load(line);
      }
    } catch (IOException e) {
      // No worker has listed its classes yet, and each is loaded when it is needed.
    }
  }

  private static void load(String name) {
    try {
      Class.forName(name, false, ClassLoader.getSystemClassLoader());
    } catch (ClassNotFoundException | LinkageError e) {
      // A driver that needs the class meets the same error.
    }
  }
}
