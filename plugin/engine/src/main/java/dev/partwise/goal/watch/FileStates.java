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

/** What some files and folders held at one moment. */
record FileStates(Map<Path, State> files) {
  static final FileStates NONE = new FileStates(Map.of());

  /** Larger files are taken to have changed when their time or size has. */
  private static final long LARGEST_READ = 1 << 20;

  /** What editors and desktops hide beside a file. Hadoop takes no such file for input. */
  private static final Pattern SCRATCH =
      Pattern.compile(
          "\\.(.*\\.(sw[a-px]|kate-swp)|#.*|DS_Store|_.*|~lock.*|goutputstream-.*|nfs.*|subl.*)");

  /** The time and the size only say when the content has to be read again. */
  record State(FileTime modified, long size, long content) {}

  /** Looks at these places now, and reads only the files that have been written since. */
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

  /** Returns the files that are new, gone, or hold something else. Saving alone changes nothing. */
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
        // It is being replaced, or the run will say that it cannot be read.
      }
    }
    return new State(modified, attributes.size(), content);
  }
}
