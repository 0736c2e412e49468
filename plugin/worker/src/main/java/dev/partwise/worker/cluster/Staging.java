package dev.partwise.worker.cluster;

import dev.partwise.protocol.RunFiles;
import dev.partwise.protocol.Staged;
import dev.partwise.protocol.files.Locations;
import dev.partwise.worker.driver.log.JobLog;
import dev.partwise.worker.driver.log.RefusedException;
import dev.partwise.worker.driver.log.WorkingFolder;
import java.io.File;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.net.URI;
import java.nio.file.FileSystemException;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.util.List;
import java.util.Objects;
import java.util.UUID;
import java.util.stream.Stream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.fs.permission.FsPermission;
import org.jspecify.annotations.Nullable;

/**
 * The staging folder: a new folder in the user's home on the cluster, which serves as the driver's
 * working directory.
 */
final class Staging {
  private final Configuration conf;

  /**
   * A {@code FileSystem} that is not in Hadoop's cache. A cached instance would have Partwise's
   * settings, and Hadoop would later give it to the driver, ignoring the driver's own settings.
   */
  private final FileSystem files;

  private final Path folder;

  private boolean exists;

  Staging(Configuration conf) throws IOException {
    this.conf = conf;
    this.files = FileSystem.newInstance(conf);
    this.folder =
        files.makeQualified(new Path(files.getHomeDirectory(), "partwise-" + UUID.randomUUID()));
  }

  Path folder() {
    return folder;
  }

  /**
   * Creates a link in the local working folder for each uploaded path, so that the same relative
   * name also works with {@code -files} and {@code java.io}.
   */
  static void linkLocally(List<String> uploads) throws IOException {
    for (String location : uploads) {
      java.nio.file.Path root = Locations.root(location);
      java.nio.file.Path link = WorkingFolder.PATH.resolve(Staged.name(root));
      Files.createDirectories(link.getParent());
      try {
        Files.createSymbolicLink(link, root);
      } catch (FileSystemException | UnsupportedOperationException e) {
        JobLog.stackTrace("Cannot link to " + root, e);
      }
    }
  }

  /**
   * Makes the staging folder the working directory of a file system, if the folder is on that file
   * system.
   */
  void enter(FileSystem fileSystem) {
    if (isOn(fileSystem.getUri())) {
      fileSystem.setWorkingDirectory(new Path(folder.toUri().getPath()));
    }
  }

  boolean isOn(URI fileSystem) {
    URI own = folder.toUri();
    return own.getScheme().equals(fileSystem.getScheme())
        && Objects.equals(own.getHost(), fileSystem.getHost());
  }

  /**
   * Creates the staging folder, and uploads the job's test input and the given local paths and
   * globs to it.
   */
  void create(List<String> uploads) throws IOException {
    try {
      make();
      java.nio.file.Path sample = WorkingFolder.PATH.resolve(RunFiles.INPUT);
      if (Files.exists(sample)) {
        upload(sample, sample, RunFiles.INPUT);
      }
      for (String location : uploads) {
        java.nio.file.Path root = Locations.root(location);

        for (java.nio.file.Path match : Locations.matches(location)) {
          upload(match, root, Staged.name(root));
        }
      }
    } catch (IOException | UncheckedIOException | IllegalArgumentException e) {
      throw new RefusedException("Cannot upload the input to " + folder, e);
    }
  }

  /**
   * Prevents the staging folder from being removed, because it contains the only copy of the
   * output.
   */
  synchronized void keep() {
    exists = false;
  }

  /** Removes the staging folder, and returns whether there was one to remove. */
  synchronized boolean remove() throws IOException {
    if (!exists) {
      return false;
    }
    // Use a new FileSystem, because the driver may have closed all the others.
    try (FileSystem fileSystem = FileSystem.newInstance(folder.toUri(), conf)) {
      fileSystem.delete(folder, true);
    }
    exists = false;
    return true;
  }

  private synchronized void make() throws IOException {
    exists = files.mkdirs(folder, FsPermission.createImmutable((short) 0700));
  }

  private void upload(java.nio.file.Path source, java.nio.file.Path root, String rootName)
      throws IOException {
    try (Stream<java.nio.file.Path> tree = Files.walk(source, FileVisitOption.FOLLOW_LINKS)) {
      for (java.nio.file.Path file : tree.toList()) {
        String below = root.relativize(file).toString().replace(File.separatorChar, '/');
        Path copy = new Path(folder, rootName + "/" + below);
        try (OutputStream out = add(copy, Files.isDirectory(file))) {
          if (out != null) {
            Files.copy(file, out);
          }
        }
        files.setTimes(copy, Files.getLastModifiedTime(file).toMillis(), -1);
      }
    }
  }

  /**
   * Creates a file or folder in the staging folder. Returns the stream for a file, and null for a
   * folder. Throws if an interrupted build has already removed the staging folder, because adding a
   * file would create the folder again.
   */
  private synchronized @Nullable OutputStream add(Path path, boolean isFolder) throws IOException {
    if (!exists) {
      throw new FileNotFoundException(folder.toString());
    }
    if (isFolder) {
      files.mkdirs(path);
      return null;
    }
    return files.create(path);
  }
}
