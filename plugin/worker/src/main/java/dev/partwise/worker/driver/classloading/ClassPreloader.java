package dev.partwise.worker.driver.classloading;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.BooleanSupplier;

/**
 * Loads the classes that an earlier worker has needed, while this one waits for its first request.
 * It initializes none, so no driver can tell.
 */
public final class ClassPreloader {

  private ClassPreloader() {}

  /** Loads the classes that a file names, one in each line, until there is other work to do. */
  public static void loadAll(Path classList, BooleanSupplier hasWork) {
    try (BufferedReader lines = Files.newBufferedReader(classList, ISO_8859_1)) {
      for (String line; !hasWork.getAsBoolean() && (line = lines.readLine()) != null; ) {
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
