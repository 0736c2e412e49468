package dev.partwise.worker.cluster;

import dev.partwise.job.JobPlan;
import dev.partwise.job.Locations;
import dev.partwise.job.Staged;
import dev.partwise.worker.RefusedException;
import dev.partwise.worker.WorkingFolder;
import java.io.File;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.net.URI;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.util.List;
import java.util.Objects;
import java.util.UUID;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Stream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.fs.permission.FsPermission;
import org.jspecify.annotations.Nullable;

/** A new folder in the user's home on the cluster, in which the driver's relative paths resolve. */
final class Staging {
  private final Configuration conf;
  private final Path folder;
  private final List<String> copies = new CopyOnWriteArrayList<>();
  private boolean exists;

  Staging(Configuration conf) throws IOException {
    FileSystem fileSystem = FileSystem.get(conf);
    this.conf = conf;
    this.folder =
        fileSystem.makeQualified(
            new Path(fileSystem.getHomeDirectory(), "partwise-" + UUID.randomUUID()));
    enter(fileSystem);
  }

  Path folder() {
    return folder;
  }

  /** Returns the names, below the folder, of the files and folders that were copied into it. */
  List<String> copies() {
    return copies;
  }

  /** Makes it the working directory, if it lies on this file system. */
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

  /** Makes the folder, with the sample and copies of local paths and globs. */
  void create(List<String> uploads) throws IOException {
    try {
      make();
      java.nio.file.Path sample = WorkingFolder.PATH.resolve(JobPlan.INPUT);
      if (Files.exists(sample)) {
        upload(sample, sample, JobPlan.INPUT);
      }
      for (String location : uploads) {
        java.nio.file.Path root = Locations.root(location);
        copies.add(Staged.name(root));
        for (java.nio.file.Path match : Locations.matches(location)) {
          upload(match, root, Staged.name(root));
        }
      }
    } catch (IOException | UncheckedIOException | IllegalArgumentException e) {
      throw new RefusedException("Cannot stage the input in " + folder, e);
    }
  }

  synchronized void remove() throws IOException {
    if (exists) {
      // Not the cached one, which the driver may have closed.
      try (FileSystem fileSystem = FileSystem.newInstance(folder.toUri(), conf)) {
        fileSystem.delete(folder, true);
      }
      exists = false;
    }
  }

  private synchronized void make() throws IOException {
    exists = folder.getFileSystem(conf).mkdirs(folder, FsPermission.createImmutable((short) 0700));
  }

  private void upload(java.nio.file.Path source, java.nio.file.Path root, String rootName)
      throws IOException {
    try (Stream<java.nio.file.Path> tree = Files.walk(source, FileVisitOption.FOLLOW_LINKS)) {
      for (java.nio.file.Path file : tree.toList()) {
        String below = root.relativize(file).toString().replace(File.separatorChar, '/');
        try (OutputStream out =
            add(new Path(folder, rootName + "/" + below), Files.isDirectory(file))) {
          if (out != null) {
            Files.copy(file, out);
          }
        }
      }
    }
  }

  /** Returns a new file's stream. It must not bring back a folder that an interrupt has removed. */
  private synchronized @Nullable OutputStream add(Path path, boolean isFolder) throws IOException {
    if (!exists) {
      throw new FileNotFoundException(folder.toString());
    }
    FileSystem fileSystem = folder.getFileSystem(conf);
    if (isFolder) {
      fileSystem.mkdirs(path);
      return null;
    }
    return fileSystem.create(path);
  }
}
