package dev.partwise.run;

import dev.partwise.job.ClassPath;
import dev.partwise.run.classfile.ClassPathFiles;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;

/**
 * Finds the jars that can come first on a JVM's class path without changing which copy of a class
 * wins. A class-data archive needs such a start, and it cannot hold a folder.
 */
final class ArchivedJars {
  private ArchivedJars() {}

  /**
   * Returns Hadoop's jars and the libraries that have one of their classes too, in Maven's order.
   * Returns none if the project's own code has such a class, or if such a library would come ahead
   * of another copy of one of its files.
   */
  static List<Path> of(ClassPath classPath) throws IOException {
    Set<String> hadoops = exclusiveNamesIn(classPath.hadoop());
    List<Path> overlapping = new ArrayList<>();
    List<Path> rest = new ArrayList<>();
    for (Path entry : classPath.perJob()) {
      (Collections.disjoint(exclusiveNamesIn(List.of(entry)), hadoops) ? rest : overlapping)
          .add(entry);
    }
    if (!Collections.disjoint(overlapping, classPath.project())
        || !Collections.disjoint(filesIn(overlapping), filesIn(rest))) {
      return List.of();
    }
    return classPath.all().stream()
        .filter(entry -> classPath.hadoop().contains(entry) || overlapping.contains(entry))
        .toList();
  }

  private static Set<String> exclusiveNamesIn(List<Path> entries) throws IOException {
    try (ClassPathFiles files = new ClassPathFiles(entries)) {
      return files.exclusiveNames();
    }
  }

  private static Set<String> filesIn(List<Path> entries) throws IOException {
    try (ClassPathFiles files = new ClassPathFiles(entries)) {
      Set<String> names = files.names();
      names.removeIf(name -> name.startsWith("META-INF/") || name.endsWith("-info.class"));
      return names;
    }
  }
}
