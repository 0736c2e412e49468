package dev.partwise.weave;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;

/**
 * Hooks a Hadoop version ahead of time. Unlike a Java agent, this costs a worker nothing at its
 * start, and the hooked classes can go into a class-data archive.
 */
public final class Weaver {
  private Weaver() {}

  /**
   * Returns hooked copies of Hadoop's classes, by their names in a jar.
   *
   * @param hookClasses class files to take hooks from
   * @throws IOException if a hook that a check depends on has no place in this Hadoop
   */
  public static Map<String, byte[]> weave(Collection<byte[]> hookClasses, List<Path> hadoopJars)
      throws IOException {
    Map<String, List<Hook>> hooks =
        hookClasses.stream()
            .flatMap(classFile -> HookReader.read(classFile).stream())
            .collect(Collectors.groupingBy(hook -> hook.target() + ".class"));
    Map<String, byte[]> woven = new TreeMap<>();
    Set<Hook> placed = new HashSet<>();
    for (Path path : hadoopJars) {
      try (ZipFile jar = new ZipFile(path.toFile())) {
        for (Map.Entry<String, List<Hook>> target : hooks.entrySet()) {
          ZipEntry entry = jar.getEntry(target.getKey());
          if (entry != null && !woven.containsKey(target.getKey())) {
            byte[] stock = jar.getInputStream(entry).readAllBytes();
            woven.put(target.getKey(), ClassWeaver.weave(stock, target.getValue(), placed));
          }
        }
      }
    }
    List<String> unplaced =
        hooks.values().stream()
            .flatMap(List::stream)
            .filter(hook -> !hook.optional() && !placed.contains(hook))
            .map(Hook::describe)
            .sorted()
            .toList();
    if (!unplaced.isEmpty()) {
      throw new IOException(
          "Jobs cannot be checked on the project's version of Hadoop, which has no "
              + String.join(", no ", unplaced)
              + ". Versions 2.10 to 3.5 are known to work.");
    }
    return woven;
  }
}
