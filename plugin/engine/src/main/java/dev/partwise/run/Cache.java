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

/** Finds the folder for what is prepared once for each Hadoop class path, JDK and plugin build. */
final class Cache {
  private static final int ENTRIES_KEPT = 12;
  private static final Pattern ENTRY = Pattern.compile("\\p{XDigit}{32}");

  private Cache() {}

  /** Returns a folder that is only ever used for these files, unchanged, and these settings. */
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
            + ". Make room there, or name another folder with -Dhadoop.cacheDirectory.",
        cause);
  }

  private static Path root(WorkerSetup setup) throws IOException {
    try {
      return makePrivate(setup.cacheFolder().resolve("partwise"));
    } catch (IOException e) {
      // Containers often run a build as a user who has no home.
      return makePrivate(setup.runsFolder().resolve(".cache"));
    }
  }

  /** A JVM runs what is in the cache, so nobody else may be able to put it there. */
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
        // Another build is using or removing it; the next eviction tries again.
      }
    }
  }
}
