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
 * The data that a driver is given as {@code {input}}, and which of its entries have been opened.
 */
final class SampleFiles {
  private final Path root;
  private final boolean isCopy;
  private final boolean hasEntries;
  private final Set<Path> opened = ConcurrentHashMap.newKeySet();

  SampleFiles(RunRequest request, Path root) {
    this.root = root;
    this.isCopy = request.data().input() == null && Files.exists(root);
    // The folder above a glob's matches holds other things too.
    this.hasEntries =
        Files.isDirectory(root)
            && (isCopy || root.toFile().equals(new File(requireNonNull(request.data().input()))));
  }

  boolean hasEntries() {
    return hasEntries;
  }

  /** Returns the file or folder whose path in the sample is the longest ending of this one. */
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

  /** Returns what holds a file of the sample at its top level. */
  Path entryOf(Path file) {
    int depth = root.getNameCount();
    return file.getNameCount() > depth ? root.resolve(file.getName(depth)) : root;
  }

  /** Returns a file of the sample as the POM would name it. */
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

  /** Whether it is the job's own sample, has data that a job could read, and was never opened. */
  boolean isUnused() throws IOException {
    if (!isCopy || !opened.isEmpty() || !Files.exists(root)) {
      return false;
    }
    try (Stream<Path> tree = Files.walk(root)) {
      return tree.anyMatch(
          file -> Files.isRegularFile(file) && file.toFile().length() > 0 && !isHidden(file));
    }
  }

  /** Whether Hadoop's input formats skip it. */
  static boolean isHidden(Path file) {
    return String.valueOf(file.getFileName()).matches("(?s)[_.].*");
  }
}
