package dev.partwise.goal.watch;

import java.io.IOException;
import java.nio.file.FileVisitOption;
import java.nio.file.FileVisitResult;
import java.nio.file.FileVisitor;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.FileTime;
import java.util.Collection;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;
import java.util.zip.CRC32;
import org.jspecify.annotations.Nullable;

/** A snapshot of the watched files, used to detect changes. */
record FileStates(Map<Path, State> files) {
  static final FileStates NONE = new FileStates(Map.of());

  /**
   * Files up to this size are compared by a checksum of their content. A larger file counts as
   * changed whenever its modification time or size changes.
   */
  private static final long LARGEST_READ = 1 << 20;

  /**
   * Matches the hidden temporary files of editors and file managers. They are ignored, because
   * Hadoop never reads hidden files as input.
   */
  private static final Pattern SCRATCH =
      Pattern.compile(
          "\\.(.*\\.(sw[a-px]|kate-swp)|#.*|DS_Store|_.*|~lock.*|goutputstream-.*|nfs.*|subl.*)");

  /**
   * The state of one watched file. The checksum in {@code content} is computed again only when the
   * modification time or the size has changed.
   */
  record State(FileTime modified, long size, long content) {}

  /**
   * Returns a new snapshot of the given files and folders. To save time, a file's content is read
   * only if the file was written since the previous snapshot.
   */
  FileStates next(Collection<Path> places) throws IOException {
    Map<Path, State> found = new HashMap<>();
    FileVisitor<Path> visitor =
        new SimpleFileVisitor<>() {
          @Override
          public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) {
            if (attributes.isRegularFile()
                && !SCRATCH.matcher(file.getFileName().toString()).matches()) {
              found.put(file, stateOf(file, attributes));
            }
            return FileVisitResult.CONTINUE;
          }

          @Override
          public FileVisitResult visitFileFailed(Path file, IOException missing) {
            return FileVisitResult.CONTINUE;
          }

          @Override
          public FileVisitResult postVisitDirectory(Path folder, @Nullable IOException missing) {
            return FileVisitResult.CONTINUE;
          }
        };
    for (Path place : places) {
      Files.walkFileTree(place, Set.of(FileVisitOption.FOLLOW_LINKS), Integer.MAX_VALUE, visitor);
    }
    return new FileStates(found);
  }

  /**
   * Returns the files that were added, deleted or changed. A file that was saved with the same
   * content does not count.
   */
  Set<Path> changedSince(FileStates earlier) {
    Set<Path> changed = new TreeSet<>(earlier.files.keySet());
    changed.removeAll(files.keySet());
    files.forEach(
        (file, state) -> {
          State before = earlier.files.get(file);
          if (before == null
              || before.content() != state.content()
              || before.size() != state.size()) {
            changed.add(file);
          }
        });
    return changed;
  }

  private State stateOf(Path file, BasicFileAttributes attributes) {
    FileTime modified = attributes.lastModifiedTime();
    State known = files.get(file);
    if (known != null && known.modified().equals(modified) && known.size() == attributes.size()) {
      return known;
    }
    long content = modified.to(TimeUnit.NANOSECONDS);
    if (attributes.size() <= LARGEST_READ) {
      try {
        CRC32 checksum = new CRC32();
        checksum.update(Files.readAllBytes(file));
        content = checksum.getValue();
      } catch (IOException e) {
        // The file could not be read, so its modification time is used instead of a checksum.
        // That is safe: either an editor is replacing the file and the next scan reads it, or
        // the job's run will report the error.
      }
    }
    return new State(modified, attributes.size(), content);
  }
}
