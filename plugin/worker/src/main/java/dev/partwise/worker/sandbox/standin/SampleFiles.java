package dev.partwise.worker.sandbox.standin;

import static java.util.Objects.requireNonNull;

import dev.partwise.protocol.RunRequest;
import dev.partwise.worker.driver.log.WorkingFolder;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The sample: the test input that a driver receives as {@code {input}}. This class also tracks
 * which of its files and folders have been opened.
 */
final class SampleFiles {
  private final Path root;
  private final boolean isCopy;
  private final boolean hasEntries;
  private final Set<Path> opened = ConcurrentHashMap.newKeySet();

  SampleFiles(RunRequest request, Path root) {
    this.root = root;
    this.isCopy = request.data().input() == null && Files.exists(root);
    // Match hard-coded paths to the input's files by name only if the input is a plain
    // folder. If the input is a glob, its root folder also contains unrelated files.
    this.hasEntries =
        Files.isDirectory(root)
            && (isCopy || root.toFile().equals(new File(requireNonNull(request.data().input()))));
  }

  boolean hasEntries() {
    return hasEntries;
  }

  /**
   * Returns the file or folder in the test input that matches the longest suffix of a path, or
   * null. For {@code /data/dim/users.txt} that may be {@code dim/users.txt}.
   */
  @Nullable Path namesake(Path key) {
    int first = key.startsWith(WorkingFolder.PATH) ? WorkingFolder.PATH.getNameCount() : 0;
    for (int i = first; i < key.getNameCount(); i++) {
      Path file = root.resolve(key.subpath(i, key.getNameCount()));
      if (file.toFile().exists()) {
        return file;
      }
    }
    return null;
  }

  /** Returns the top-level file or folder of the test input that contains the given file. */
  Path entryOf(Path file) {
    int depth = root.getNameCount();
    return file.getNameCount() > depth ? root.resolve(file.getName(depth)) : root;
  }

  /**
   * Returns the name of a test input file as a user would write it in the POM, such as {@code
   * {input}/a.txt}.
   */
  String show(Path file) {
    return "{input}/" + root.relativize(file).toString().replace(File.separatorChar, '/');
  }

  void noteOpened(Path file) {
    if (file.startsWith(root)) {
      opened.add(entryOf(file));
    }
  }

  Set<Path> openedEntries() {
    return opened;
  }

  /**
   * Whether the job's test input contains data but none of its files was opened. Always false if
   * the user has replaced the test input with other data.
   */
  boolean isUnused() throws IOException {
    if (!isCopy || !opened.isEmpty() || !Files.exists(root)) {
      return false;
    }
    try (Stream<Path> tree = Files.walk(root)) {
      return tree.anyMatch(
          file -> Files.isRegularFile(file) && file.toFile().length() > 0 && !isHidden(file));
    }
  }

  /**
   * Whether Hadoop's input formats skip a file because its name starts with an underscore or a dot.
   */
  static boolean isHidden(Path file) {
    return String.valueOf(file.getFileName()).matches("(?s)[_.].*");
  }
}
