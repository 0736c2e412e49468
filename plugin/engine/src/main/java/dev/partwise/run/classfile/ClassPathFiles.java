package dev.partwise.run.classfile;

import java.io.Closeable;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import java.util.zip.ZipFile;

/** The files in the folders and jars of a class path, read without loading any class. */
public final class ClassPathFiles implements Closeable {

  private final List<Path> entries;
  private final Map<Path, ZipFile> jars = new HashMap<>();

  public ClassPathFiles(List<Path> entries) {
    this.entries = entries;
  }

  /** Returns the name of a class's file. The class name may have dots or slashes. */
  public static String fileOf(String type) {
    return type.replace('.', '/') + ".class";
  }

  public static String classOf(String file) {
    return file.replaceFirst("\\.class$", "").replace('/', '.');
  }

  /** Returns the content of the first file with this name, such as {@code com/acme/Job.class}. */
  public Optional<byte[]> read(String name) throws IOException {
    Path entry = holderOf(name).orElse(null);
    if (entry == null) {
      return Optional.empty();
    }
    try (InputStream in =
        isJar(entry)
            ? jar(entry).getInputStream(jar(entry).getEntry(name))
            : Files.newInputStream(entry.resolve(name))) {
      return Optional.of(in.readAllBytes());
    }
  }

  /** Returns the first folder or jar that has a file of this name. */
  public Optional<Path> holderOf(String name) throws IOException {
    for (Path entry : entries) {
      if (isJar(entry)
          ? jar(entry).getEntry(name) != null
          : new File(entry.toFile(), name).isFile()) {
        return Optional.of(entry);
      }
    }
    return Optional.empty();
  }

  /** Returns whether any folder on the class path has a subfolder of this name. */
  public boolean hasFolder(String name) {
    return entries.stream().anyMatch(entry -> Files.isDirectory(entry.resolve(name)));
  }

  /**
   * Returns the names of the class files and {@code *-default.xml} files. If such a file occurs
   * twice on a class path, the first copy hides the second.
   */
  public Set<String> exclusiveNames() throws IOException {
    Set<String> names = names();
    names.removeIf(
        name ->
            name.startsWith("META-INF/")
                || name.endsWith("-info.class")
                || !(name.endsWith(".class") || name.endsWith("-default.xml")));
    return names;
  }

  /** Returns the names of all files. */
  public Set<String> names() throws IOException {
    Set<String> names = new HashSet<>();
    for (Path entry : entries) {
      if (isJar(entry)) {
        jar(entry).stream()
            .filter(file -> !file.isDirectory())
            .forEach(file -> names.add(file.getName()));
      } else if (Files.isDirectory(entry)) {
        try (Stream<Path> tree = Files.walk(entry)) {
          tree.filter(Files::isRegularFile)
              .forEach(
                  file ->
                      names.add(
                          entry.relativize(file).toString().replace(File.separatorChar, '/')));
        }
      }
    }
    return names;
  }

  @Override
  public void close() throws IOException {
    for (ZipFile jar : jars.values()) {
      jar.close();
    }
  }

  private boolean isJar(Path entry) {
    return jars.containsKey(entry) || Files.isRegularFile(entry);
  }

  private ZipFile jar(Path path) throws IOException {
    ZipFile jar = jars.get(path);
    if (jar == null) {
      jar = new ZipFile(path.toFile());
      jars.put(path, jar);
    }
    return jar;
  }
}
