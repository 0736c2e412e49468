package dev.partwise.check.compare;

import dev.partwise.check.compare.text.ScannedFile;
import dev.partwise.protocol.OutputNames;
import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.TreeSet;

/**
 * A job's {@code expected/} folder, the recorded snapshot of its output. Users keep the folder in
 * git, so every later release must be able to read it.
 */
public record ExpectedFolder(Path path) {
  /** The name of an empty file that keeps an otherwise empty folder in git. */
  public static final String PLACEHOLDER = ".gitkeep";

  /**
   * Returns the path to which {@code hadoop:record} moves the old {@code expected/} folder, before
   * it puts the new folder in place.
   */
  public Path setAside() {
    return path.resolveSibling(path.getFileName() + ".partwise-old");
  }

  /**
   * Returns the temporary path at which {@code hadoop:record} writes the new {@code expected/}
   * folder.
   */
  public Path draft() {
    return path.resolveSibling(path.getFileName() + ".partwise-tmp");
  }

  /**
   * Whether {@code hadoop:record} was killed after it moved the old {@code expected/} folder away,
   * but before the new folder was in place.
   */
  public boolean interrupted() {
    return Files.isDirectory(setAside())
        && (Files.exists(draft()) || !Files.exists(path, LinkOption.NOFOLLOW_LINKS));
  }

  /**
   * Whether the folder exists. A broken link counts as existing, so that it is reported instead of
   * ignored.
   */
  public boolean exists() {
    return Files.exists(path, LinkOption.NOFOLLOW_LINKS) || interrupted();
  }

  /**
   * Returns every file by its path relative to the folder, including files such as {@code _SUCCESS}
   * that are never compared.
   */
  public SortedMap<String, Path> list() throws IOException {
    SortedMap<String, Path> files = new TreeMap<>();
    if (exists()) {
      Path root = interrupted() ? setAside() : path;
      if (!Files.isDirectory(root)) {
        throw new IOException(root + " must be a folder, but is a file or a broken link.");
      }
      list(root, "", files);
    }
    return files;
  }

  public boolean holdsRecords() throws IOException {
    for (Map.Entry<String, Path> file : list().entrySet()) {
      if (!OutputNames.isMarker(file.getKey())
          && !file.getKey().equals(RecordTypesFile.NAME)
          && Files.size(file.getValue()) > 0) {
        return true;
      }
    }
    return false;
  }

  /**
   * Returns the output files by the names that they have in {@code expected/}. A compressed or
   * binary file is stored as text, with {@code .txt} appended. The suffix is repeated if the output
   * already has a file or folder of that name.
   */
  public static SortedMap<String, ScannedFile> byStoredName(List<ScannedFile> output) {
    TreeSet<String> taken = new TreeSet<>(Set.of(RecordTypesFile.NAME));
    for (ScannedFile file : output) {
      taken.add(file.name());
    }
    SortedMap<String, ScannedFile> stored = new TreeMap<>();
    for (ScannedFile file : output) {
      String name = file.name();
      // The name in expected/ must not clash with another file or folder. The subSet call
      // finds every path that starts with name + "/", because '0' is the character after '/'.
      while ((file.encoded() || file.name().equals(RecordTypesFile.NAME))
          && (taken.contains(name) || !taken.subSet(name + "/", name + "0").isEmpty())) {
        name += ".txt";
      }
      taken.add(name);
      stored.put(name, file);
    }
    return stored;
  }

  private static void list(Path folder, String prefix, Map<String, Path> files) throws IOException {
    try (DirectoryStream<Path> entries = Files.newDirectoryStream(folder)) {
      for (Path entry : entries) {
        String name = prefix + entry.getFileName();
        if (Files.isDirectory(entry)) {
          list(entry, name + "/", files);
        } else if (Files.isRegularFile(entry)) {
          files.put(name, entry);
        } else {
          throw new IOException(
              entry
                  + " is neither a file nor a folder. If it is a broken link, repair or delete it.");
        }
      }
    }
  }
}
