package dev.partwise.maven.jar;

import static java.util.Objects.requireNonNull;

import dev.partwise.protocol.files.Folders;
import dev.partwise.run.classfile.ClassPathFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;

/**
 * A job's jar, as {@code hadoop jar} sees it.
 *
 * @param entries the class path entries that Hadoop derives from the jar: the jar itself, and its
 *     unpacked {@code classes/} and {@code lib/}
 * @param names the paths of all files in those entries
 */
public record JobJar(Path file, List<Path> entries, Set<String> names) {
  /**
   * Opens a jar, and unpacks its {@code classes/} and {@code lib/} into the given folder. The
   * folder is emptied first.
   */
  public static JobJar open(Path file, Path folder) throws IOException {
    Folders.delete(folder);
    Set<Path> entries = new LinkedHashSet<>(List.of(file));
    try (ZipFile jar = new ZipFile(file.toFile())) {
      for (ZipEntry entry : Collections.list(jar.entries())) {
        boolean library = entry.getName().matches("(?i)lib/[^/]+\\.jar");
        Path copy = folder.resolve(entry.getName()).normalize();
        if (!entry.isDirectory() && (library || copy.startsWith(folder.resolve("classes")))) {
          Files.createDirectories(requireNonNull(copy.getParent()));
          Files.copy(jar.getInputStream(entry), copy, StandardCopyOption.REPLACE_EXISTING);
          entries.add(library ? copy : folder.resolve("classes"));
        }
      }
    } catch (ZipException e) {
      throw new IOException(file + " is not a jar: " + e.getMessage(), e);
    }
    try (ClassPathFiles files = new ClassPathFiles(List.copyOf(entries))) {
      return new JobJar(file, List.copyOf(entries), files.names());
    }
  }

  public String name() {
    return String.valueOf(file.getFileName());
  }

  /**
   * Returns a class's name in this jar, which differs if shading relocated the class. Returns empty
   * if the jar lacks the class.
   */
  public Optional<String> find(String type) {
    String file = ClassPathFiles.fileOf(type);
    if (names.contains(file)) {
      return Optional.of(type);
    }
    String simple = "/" + file.substring(file.lastIndexOf('/') + 1);
    // Relocation changes only the start of a name, so choose the class whose name has the longest
    // suffix in common with the original.
    return names.stream()
        .filter(name -> name.endsWith(simple) && !name.matches("(BOOT|WEB|META)-INF/.*"))
        .max(
            Comparator.<String>comparingInt(name -> commonEnd(name, file))
                .thenComparing(Comparator.naturalOrder()))
        .map(ClassPathFiles::classOf);
  }

  /**
   * Returns the name to which shading has relocated a class, or empty if it has not. A class that
   * the given class path has too is another class of the same simple name.
   */
  Optional<String> relocated(String type, List<Path> unpacked) throws IOException {
    Optional<String> found = find(type).filter(name -> !name.equals(type));
    try (ClassPathFiles files = new ClassPathFiles(unpacked)) {
      return found.isPresent() && files.holderOf(ClassPathFiles.fileOf(found.get())).isEmpty()
          ? found
          : Optional.empty();
    }
  }

  /**
   * Finds the packages that shading has relocated. A package counts as relocated if it is in the
   * jar but not on the given class path. The result maps its new name to its original name, or to
   * an empty string if the original is unknown.
   */
  Map<String, String> movedPackages(List<Path> unpacked) throws IOException {
    Map<String, Set<String>> originals;
    try (ClassPathFiles files = new ClassPathFiles(unpacked)) {
      originals = byPackage(files.names());
    }
    Map<String, String> moved = new HashMap<>();
    byPackage(names)
        .forEach(
            (name, classes) -> {
              if (!originals.containsKey(name)) {
                moved.put(
                    name,
                    originals.entrySet().stream()
                        .filter(original -> original.getValue().containsAll(classes))
                        .map(Map.Entry::getKey)
                        .max(Comparator.comparingInt(original -> commonEnd(original, name)))
                        .orElse(""));
              }
            });
    return moved;
  }

  private static Map<String, Set<String>> byPackage(Set<String> files) {
    return files.stream()
        .filter(file -> file.endsWith(".class") && file.contains("/"))
        .collect(
            Collectors.groupingBy(
                file -> file.substring(0, file.lastIndexOf('/')).replace('/', '.'),
                Collectors.mapping(
                    file -> file.substring(file.lastIndexOf('/')), Collectors.toSet())));
  }

  boolean isSpringBoots() {
    return names.stream().anyMatch(name -> name.startsWith("BOOT-INF/classes/"));
  }

  long classCount() {
    return names.stream().filter(name -> name.endsWith(".class")).count();
  }

  private static int commonEnd(String first, String second) {
    int length = 0;
    while (length < Math.min(first.length(), second.length())
        && first.charAt(first.length() - 1 - length)
            == second.charAt(second.length() - 1 - length)) {
      length++;
    }
    return length;
  }
}
