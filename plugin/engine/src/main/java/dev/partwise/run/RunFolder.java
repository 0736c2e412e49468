package dev.partwise.run;

import dev.partwise.protocol.files.Folders;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** The folder that keeps a job's last run. */
public final class RunFolder {
  private static final String MARK = ".partwise";

  /** Holds the folders of a job's cases, which are not this run's to replace. */
  private static final String CASES = "cases";

  private RunFolder() {}

  /** Whether the plugin has made this folder to keep a run. */
  public static boolean isOne(Path folder) {
    return Files.exists(folder.resolve(MARK));
  }

  /** Empties the folder, which must be one that the plugin made. */
  static void reset(Path folder) throws IOException {
    List<Path> entries = new ArrayList<>(Folders.entries(folder));
    entries.remove(folder.resolve(CASES));
    if (!entries.remove(folder.resolve(MARK))) {
      if (!entries.isEmpty()) {
        throw new IOException(
            folder + " holds files that this plugin did not make. Move them away.");
      }
      Files.createDirectories(folder);
      Files.writeString(folder.resolve(MARK), "The next run replaces everything in this folder.\n");
    }
    for (Path entry : entries) {
      Folders.delete(entry);
    }
  }

  /** Moves in what a driver has left in its working folder. */
  static void collect(Path workingFolder, Path folder) throws IOException {
    for (Path entry : Folders.entries(workingFolder)) {
      String name = entry.getFileName().toString();
      boolean taken = name.equals(CASES) || Files.exists(folder.resolve(name));
      Files.move(entry, folder.resolve(taken ? name + ".driver" : name));
    }
  }
}
