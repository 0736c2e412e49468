package dev.partwise.run;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.partwise.job.WorkerSetup;
import dev.partwise.protocol.files.Folders;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.nio.file.attribute.PosixFileAttributeView;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.UUID;
import java.util.regex.Pattern;

/**
 * The cache for files that are prepared once for each combination of Hadoop class path, JDK and
 * plugin build.
 */
final class Cache {
  private static final int ENTRIES_KEPT = 12;
  private static final Pattern ENTRY = Pattern.compile("\\p{XDigit}{32}");

  private Cache() {}

  /**
   * Returns the cache folder for these files and settings. If a file's size or modification time
   * changes, a different folder is returned.
   */
  static Path entry(WorkerSetup setup, List<Path> files, List<String> settings) throws IOException {
    StringBuilder key = new StringBuilder(String.join("\n", settings));
    for (Path path : files) {
      File file = path.toFile();
      key.append('\n').append(file).append(' ').append(file.length());
      key.append(' ').append(file.lastModified());
    }
    String name =
        UUID.nameUUIDFromBytes(key.toString().getBytes(UTF_8)).toString().replace("-", "");
    Path root = root(setup);
    Path entry = root.resolve(name);
    if (!Files.isDirectory(entry)) {
      evict(root);
      try {
        Files.createDirectories(entry);
      } catch (IOException e) {
        throw unwritable(root, e);
      }
    }
    Files.setLastModifiedTime(entry, FileTime.from(Instant.now()));
    return entry;
  }

  static IOException unwritable(Path folder, IOException cause) {
    return new IOException(
        "Cannot write to the cache in "
            + folder
            + ": "
            + cause.getMessage()
            + ". Free some disk space there, or choose another folder with -Dhadoop.cacheDirectory.",
        cause);
  }

  private static Path root(WorkerSetup setup) throws IOException {
    try {
      return makePrivate(setup.cacheFolder().resolve("partwise"));
    } catch (IOException e) {
      // The cache folder cannot be created, so keep the cache inside the project instead. This
      // is common in containers, which often run a build as a user without a home folder.
      return makePrivate(setup.runsFolder().resolve(".cache"));
    }
  }

  /**
   * Creates a folder that only the current user can access. Workers run code from the cache, so
   * other users must not be able to write there.
   */
  private static Path makePrivate(Path folder) throws IOException {
    Files.createDirectories(folder);
    Path probe = Files.createFile(folder.resolve("probe-" + System.nanoTime()));
    try {
      if (!Files.getOwner(folder).equals(Files.getOwner(probe))) {
        throw new IOException(folder + " belongs to another user");
      }
    } finally {
      Files.delete(probe);
    }
    PosixFileAttributeView posix = Files.getFileAttributeView(folder, PosixFileAttributeView.class);
    if (posix != null) {
      posix.setPermissions(PosixFilePermissions.fromString("rwx------"));
    }
    return folder;
  }

  private static void evict(Path root) throws IOException {
    List<Path> leastRecentlyUsed =
        Folders.entries(root).stream()
            .filter(entry -> ENTRY.matcher(entry.getFileName().toString()).matches())
            .sorted(Comparator.comparingLong(entry -> -entry.toFile().lastModified()))
            .skip(ENTRIES_KEPT - 1)
            .toList();
    for (Path entry : leastRecentlyUsed) {
      try {
        Folders.delete(entry);
      } catch (IOException e) {
        // Another build is using or removing this cache entry, so it cannot be deleted now. A
        // later cleanup of the cache tries again.
      }
    }
  }
}
