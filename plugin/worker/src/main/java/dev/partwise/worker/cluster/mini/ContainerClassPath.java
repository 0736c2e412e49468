package dev.partwise.worker.cluster.mini;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.jar.Attributes;
import java.util.jar.JarOutputStream;
import java.util.jar.Manifest;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Provides Hadoop's class path to the mini cluster's containers: one small jar whose manifest lists
 * this JVM's class path.
 */
final class ContainerClassPath {
  /**
   * Jars that containers do not get. Only the mini cluster itself needs them, and Hadoop's test
   * jars contain site files.
   */
  private static final Pattern FOR_TESTS =
      Pattern.compile("hadoop-.*-tests\\.jar|(junit|mockito)-.*");

  private ContainerClassPath() {}

  /** Writes the jar with the class path in its manifest into a folder, and returns its path. */
  static Path write(Path folder) throws IOException {
    String entries =
        Stream.of(System.getProperty("java.class.path").split(File.pathSeparator, -1))
            .map(File::new)
            .filter(entry -> !FOR_TESTS.matcher(entry.getName()).matches())
            .map(entry -> entry.toURI().toASCIIString())
            .collect(Collectors.joining(" "));
    Manifest manifest = new Manifest();
    manifest.getMainAttributes().put(Attributes.Name.MANIFEST_VERSION, "1.0");
    manifest.getMainAttributes().put(Attributes.Name.CLASS_PATH, entries);
    Path jar = folder.resolve("class-path.jar");
    new JarOutputStream(Files.newOutputStream(jar), manifest).close();
    return jar;
  }
}
