package dev.partwise.worker.driver.classloading;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.BooleanSupplier;

/**
 * Preloads the classes that an earlier worker needed, while this worker waits for its first
 * request. The classes are not initialized, so preloading cannot affect a driver.
 */
public final class ClassPreloader {

  private ClassPreloader() {}

  /** Loads the classes that a file lists, one per line, and stops early when a request arrives. */
  public static void loadAll(Path classList, BooleanSupplier hasWork) {
    try (BufferedReader lines = Files.newBufferedReader(classList, ISO_8859_1)) {
      for (String line; !hasWork.getAsBoolean() && (line = lines.readLine()) != null; ) {
        load(line);
      }
    } catch (IOException e) {
      // The list of classes does not exist yet, so classes are simply loaded on demand.
    }
  }

  private static void load(String name) {
    try {
      Class.forName(name, false, ClassLoader.getSystemClassLoader());
    } catch (ClassNotFoundException | LinkageError e) {
      // Skip a class that cannot be preloaded. If a driver needs the class, the driver gets
      // the same error.
    }
  }
}
