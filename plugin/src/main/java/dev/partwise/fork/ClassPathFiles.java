package dev.partwise.fork;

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
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;

/** The files in the folders and jars of a class path, read without loading any class. */
final class ClassPathFiles implements Closeable {

  private final List<Path> entries;
  private final Map<Path, ZipFile> jars = new HashMap<>();

  ClassPathFiles(List<Path> entries) {
    this.entries = entries;
  }

  /** Returns the first file of this name, such as {@code com/acme/Job.class}. */
  Optional<byte[]> read(String name) throws IOException {
    for (Path entry : entries) {
      if (isJar(entry)) {
        ZipEntry found = jar(entry).getEntry(name);
        if (found != null) {
          try (InputStream in = jar(entry).getInputStream(found)) {
            return Optional.of(in.readAllBytes());
          }
        }
      } else if (new File(entry.toFile(), name).isFile()) {
        return Optional.of(Files.readAllBytes(entry.resolve(name)));
      }
    }
    return Optional.empty();
  }

  /** Whether one of the folders has this folder in it. */
  boolean hasFolder(String name) {
    return entries.stream().anyMatch(entry -> Files.isDirectory(entry.resolve(name)));
  }

  /** Returns the names of the classes and settings files, of which a class path uses only one. */
  Set<String> names() throws IOException {
    Set<String> names = new HashSet<>();
    for (Path entry : entries) {
      if (isJar(entry)) {
        jar(entry).stream().forEach(file -> names.add(file.getName()));
      } else if (Files.isDirectory(entry)) {
        try (Stream<Path> tree = Files.walk(entry)) {
          tree.forEach(
              file ->
                  names.add(entry.relativize(file).toString().replace(File.separatorChar, '/')));
        }
      }
    }
    names.removeIf(
        name ->
            name.startsWith("META-INF/")
                || name.endsWith("-info.class")
                || !(name.endsWith(".class") || name.endsWith("-default.xml")));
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
