package dev.partwise.protocol.files;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.DirectoryStream;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;

/** Operations on whole folders. */
public final class Folders {
  private Folders() {}

  /**
   * Returns the entries of a folder, sorted by name, or an empty list if the folder does not exist.
   */
  public static List<Path> entries(Path folder) throws IOException {
    List<Path> entries = new ArrayList<>();
    if (Files.isDirectory(folder)) {
      try (DirectoryStream<Path> stream = Files.newDirectoryStream(folder)) {
        for (Path entry : stream) {
          entries.add(entry);
        }
      }
    }
    Collections.sort(entries);
    return entries;
  }

  /** Deletes a file or a folder, if it exists. A link is removed, never followed. */
  public static void delete(Path path) throws IOException {
    if (Files.isDirectory(path, LinkOption.NOFOLLOW_LINKS)) {
      empty(path);
    }
    Files.deleteIfExists(path);
  }

  public static void empty(Path folder) throws IOException {
    for (Path entry : entries(folder)) {
      delete(entry);
    }
  }

  /** A callback that writes the files of a new folder. */
  public interface Filler {
    void fill(Path folder) throws IOException;
  }

  /**
   * Creates and fills a folder atomically, along with any missing parent folders, so that a killed
   * build leaves no partial folder.
   *
   * @param drafts an existing folder on the same disk, in which the files are written first
   */
  public static void createWhole(Path folder, Path drafts, Filler files) throws IOException {
    Path firstNew = folder;
    while (Files.notExists(requireNonNull(firstNew.getParent()))) {
      firstNew = firstNew.getParent();
    }
    Path draft = drafts.resolve(".partwise-tmp");
    try {
      delete(draft);
      files.fill(Files.createDirectories(draft.resolve(firstNew.relativize(folder))));
      Files.move(draft, firstNew);
    } finally {
      delete(draft);
    }
  }

  /** Returns the size of a file, or of all files in a folder. */
  public static long size(Path path) throws IOException {
    try (Stream<Path> tree = Files.walk(path, FileVisitOption.FOLLOW_LINKS)) {
      return tree.filter(Files::isRegularFile).mapToLong(file -> file.toFile().length()).sum();
    }
  }

  /** Copies a file or a folder, keeping the modification times. Symbolic links are followed. */
  public static void copy(Path from, Path to) throws IOException {
    try (Stream<Path> tree = Files.walk(from, FileVisitOption.FOLLOW_LINKS)) {
      List<Path> paths = tree.toList();
      for (Path path : paths) {
        Files.copy(path, to.resolve(from.relativize(path)));
      }
      // Set the times in a second pass, because creating a file changes the time of its folder.
      for (Path path : paths) {
        Files.setLastModifiedTime(
            to.resolve(from.relativize(path)), Files.getLastModifiedTime(path));
      }
    } catch (UncheckedIOException e) {
      throw e.getCause();
    }
  }
}
