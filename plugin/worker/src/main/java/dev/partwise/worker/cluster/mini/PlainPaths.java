package dev.partwise.worker.cluster.mini;

import dev.partwise.protocol.files.Folders;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.regex.Pattern;

/**
 * Provides folder paths that are safe in YARN's shell scripts, which do not quote them. A folder
 * with a space or another special character in its path is reached through a link in the system's
 * temporary folder.
 */
final class PlainPaths implements Closeable {
  private static final Pattern PLAIN = Pattern.compile("([A-Za-z]:)?[\\w./\\\\-]+");

  private final Path systemTemp;
  private final List<Path> linkFolders = new CopyOnWriteArrayList<>();

  PlainPaths(Path systemTemp) {
    this.systemTemp = systemTemp;
  }

  Path of(Path folder) throws IOException {
    if (PLAIN.matcher(folder.toString()).matches()) {
      return folder;
    }
    if (!PLAIN.matcher(systemTemp.toString()).matches()) {
      throw new IOException(
          "YARN cannot work in "
              + folder
              + " or in "
              + systemTemp
              + ". Move one of them to a path without spaces or special characters.");
    }
    Path linkFolder = Files.createTempDirectory(systemTemp, "partwise-link-");
    linkFolders.add(linkFolder);
    return Files.createSymbolicLink(linkFolder.resolve("link"), folder);
  }

  @Override
  public void close() throws IOException {
    for (Path linkFolder : linkFolders) {
      Folders.delete(linkFolder);
    }
  }
}
