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
 * Gives folders names that YARN can put into its shell scripts, which quote nothing. A folder with
 * a space in its path, say, gets a link in the system's temporary folder.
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
              + ". Move one of them to a path of plain letters and digits.");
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
