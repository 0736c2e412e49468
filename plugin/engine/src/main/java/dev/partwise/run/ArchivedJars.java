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
 * Finds the jars that can be moved to the front of a JVM's class path without changing which copy
 * of any class is loaded. A class-data archive must cover a prefix of the class path, and that
 * prefix cannot contain a folder.
 */
final class ArchivedJars {
  private ArchivedJars() {}

  /**
   * Returns the jars to move to the front, in Maven's order: Hadoop's jars, and any library that
   * duplicates one of Hadoop's classes. Returns an empty list if the project's own code duplicates
   * a Hadoop class. Also returns an empty list if moving a library could change which copy of a
   * file is loaded.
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
