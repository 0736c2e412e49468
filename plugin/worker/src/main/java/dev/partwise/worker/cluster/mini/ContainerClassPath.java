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

/** What containers find installed: this JVM's own class path, behind one short name. */
final class ContainerClassPath {
  /** Only the mini cluster itself needs these, and Hadoop's test jars have site files in them. */
  private static final Pattern FOR_TESTS =
      Pattern.compile("hadoop-.*-tests\\.jar|(junit|mockito)-.*");

  private ContainerClassPath() {}

  /** Returns a new jar in the folder, whose manifest names the entries. */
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
