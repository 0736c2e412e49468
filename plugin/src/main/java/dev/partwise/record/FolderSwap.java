package dev.partwise.record;

import dev.partwise.check.expected.ExpectedFolder;
import dev.partwise.job.Folders;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Replaces {@code expected/} by renames alone. Wherever it is killed, the old or the new folder is
 * whole, under its own name or {@linkplain ExpectedFolder#setAside set aside}, where checks find
 * it.
 */
final class FolderSwap {
  private final ExpectedFolder folder;

  /** Holds whatever is only partly written or partly deleted; nothing ever reads it. */
  private final Path scratch;

  FolderSwap(ExpectedFolder folder) {
    this.folder = folder;
    this.scratch = folder.path().resolveSibling(folder.path().getFileName() + ".partwise-tmp");
  }

  /** Puts right what an interrupted recording left. */
  void recover() throws IOException {
    Folders.delete(scratch);
    if (folder.interrupted()) {
      rename(folder.setAside(), folder.path());
    } else if (Files.exists(folder.setAside(), LinkOption.NOFOLLOW_LINKS)) {
      rename(folder.setAside(), scratch);
      Folders.delete(scratch);
    }
  }

  /** Makes the folder hold copies of these files, by their names in it. */
  void replaceWith(Map<String, Path> files) throws IOException {
    refuseLinks();
    try {
      stage(files);
      if (folder.exists()) {
        rename(folder.path(), folder.setAside());
      }
      rename(scratch, folder.path());
    } finally {
      recover();
    }
  }

  private void stage(Map<String, Path> files) throws IOException {
    Files.createDirectories(scratch);
    for (Map.Entry<String, Path> file : files.entrySet()) {
      Path copy = scratch.resolve(file.getKey()).normalize();
      if (!copy.startsWith(scratch.normalize())) {
        throw new IOException("The output file " + file.getKey() + " would lie outside expected/.");
      }
      Files.createDirectories(copy.getParent());
      Files.copy(file.getValue(), copy);
    }
    if (files.isEmpty()) {
      Files.createFile(scratch.resolve(ExpectedFolder.PLACEHOLDER));
    }
  }

  /** Writing through a link would change another folder, and replacing it would lose the link. */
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

  private static void rename(Path from, Path to) throws IOException {
    Files.move(from, to, StandardCopyOption.ATOMIC_MOVE);
  }
}
