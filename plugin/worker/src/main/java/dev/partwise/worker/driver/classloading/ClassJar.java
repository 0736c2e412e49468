package dev.partwise.worker.driver.classloading;

import java.io.BufferedOutputStream;
import java.io.File;
import java.io.IOException;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.jar.JarOutputStream;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;

/** Packs folders of classes and resources into a jar. */
public final class ClassJar {

  private ClassJar() {}

  /**
   * Packs the folders into {@code jar}. If two folders have a file of the same name, the earlier
   * folder wins, as on a class path.
   */
  public static Path pack(List<String> folders, Path jar) throws IOException {
    Set<String> names = new HashSet<>();
    try (JarOutputStream out =
        new JarOutputStream(new BufferedOutputStream(Files.newOutputStream(jar)))) {
      for (String folder : folders) {
        add(Path.of(folder), names, out);
      }
    }
    return jar;
  }

  private static void add(Path folder, Set<String> names, JarOutputStream out) throws IOException {
    try (Stream<Path> tree = Files.walk(folder, FileVisitOption.FOLLOW_LINKS)) {
      for (Path file : tree.skip(1).toList()) {
        boolean isFolder = Files.isDirectory(file);
        String name = folder.relativize(file).toString().replace(File.separatorChar, '/');
        String entry = isFolder ? name + "/" : name;
        if (names.add(entry)) {
          out.putNextEntry(new ZipEntry(entry));
          if (!isFolder) {
            Files.copy(file, out);
          }
        }
      }
    }
  }
}
