package dev.partwise.goal.record;

import dev.partwise.check.compare.ExpectedFolder;
import dev.partwise.protocol.files.Folders;
import java.io.IOException;
import java.nio.file.AtomicMoveNotSupportedException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.Stream;

/**
 * Replaces {@code expected/} using only renames. If the build is killed at any point, a complete
 * old or new folder remains, either under its own name or {@linkplain ExpectedFolder#setAside set
 * aside} where the checks still find it.
 */
final class FolderSwap {
  private final ExpectedFolder folder;

  /**
   * A temporary folder for content that is partly written or partly deleted. Nothing is ever
   * compared with it, so it does no harm if a killed build leaves it behind.
   */
  private final Path scratch;

  private final Renamer renamer;

  /** Renames a folder atomically. */
  interface Renamer {
    void rename(Path from, Path to) throws IOException;
  }

  FolderSwap(ExpectedFolder folder) {
    this(folder, (from, to) -> Files.move(from, to, StandardCopyOption.ATOMIC_MOVE));
  }

  FolderSwap(ExpectedFolder folder, Renamer renamer) {
    this.folder = folder;
    this.scratch = folder.draft();
    this.renamer = renamer;
  }

  /**
   * Deletes the temporary folders of {@code hadoop:record}. If that goal was interrupted while
   * replacing {@code expected/}, also restores the old folder.
   */
  void recover() throws IOException {
    if (folder.interrupted()) {
      Folders.delete(folder.path());
      renamer.rename(folder.setAside(), folder.path());
    }
    Folders.delete(scratch);
    if (Files.exists(folder.setAside(), LinkOption.NOFOLLOW_LINKS)) {
      renamer.rename(folder.setAside(), scratch);
      Folders.delete(scratch);
    }
  }

  /**
   * Replaces the folder's content with copies of the given files.
   *
   * @param files the files to copy, by their relative path in the folder
   */
  void replaceWith(Map<String, Path> files) throws IOException {
    refuseLinks();
    try {
      stage(files);
      if (folder.exists()) {
        setAside();
      }
      renamer.rename(scratch, folder.path());
    } finally {
      recover();
    }
  }

  private void setAside() throws IOException {
    try {
      renamer.rename(folder.path(), folder.setAside());
    } catch (AtomicMoveNotSupportedException e) {
      // The folder cannot be renamed atomically, as happens when it is part of a Docker image.
      // So copy it, rename the copy, and then delete the original.
      Path copy = scratch.resolve(UUID.randomUUID().toString());
      Folders.copy(folder.path(), copy);
      renamer.rename(copy, folder.setAside());
      Folders.delete(folder.path());
    }
  }

  private void stage(Map<String, Path> files) throws IOException {
    Files.createDirectories(scratch);
    for (Map.Entry<String, Path> file : files.entrySet()) {
      Path copy = scratch.resolve(file.getKey()).normalize();
      if (!copy.startsWith(scratch.normalize())) {
        throw new IOException(
            "The output file "
                + file.getKey()
                + " cannot be recorded, because its path leads outside expected/.");
      }
      Files.createDirectories(copy.getParent());
      Files.copy(file.getValue(), copy);
    }
    if (files.isEmpty()) {
      Files.createFile(scratch.resolve(ExpectedFolder.PLACEHOLDER));
    }
  }

  /**
   * Throws if the folder contains a symbolic link. Writing through the link would change another
   * folder, and replacing it would lose the link.
   */
  private void refuseLinks() throws IOException {
    if (!folder.exists()) {
      return;
    }
    try (Stream<Path> paths = Files.walk(folder.path())) {
      Optional<Path> link = paths.filter(Files::isSymbolicLink).findFirst();
      if (link.isPresent()) {
        throw new IOException(
            "Nothing was recorded, because "
                + link.get()
                + " is a symbolic link. Remove the link, or change what it points to yourself.");
      }
    }
  }
}
