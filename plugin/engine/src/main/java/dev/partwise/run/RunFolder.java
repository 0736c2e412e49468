package dev.partwise.run;

import dev.partwise.protocol.files.Folders;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** The folder that contains the files of a job's most recent run. */
public final class RunFolder {
  private static final String MARK = ".partwise";

  /**
   * The subfolder for the runs of a job's test cases, which a run of the job itself must not
   * delete.
   */
  private static final String CASES = "cases";

  private RunFolder() {}

  /** Returns whether the plugin created this folder for a run. */
  public static boolean isOne(Path folder) {
    return Files.exists(folder.resolve(MARK));
  }

  /**
   * Empties the folder for a new run. Throws if it contains files and the plugin did not create it.
   */
  static void reset(Path folder) throws IOException {
    List<Path> entries = new ArrayList<>(Folders.entries(folder));
    entries.remove(folder.resolve(CASES));
    if (!entries.remove(folder.resolve(MARK))) {
      if (!entries.isEmpty()) {
        throw new IOException(
            folder
                + " is where Partwise keeps this job's run, but it contains files that Partwise did not create. Move those files elsewhere.");
      }
      Files.createDirectories(folder);
      Files.writeString(folder.resolve(MARK), "The next run replaces everything in this folder.\n");
    }
    for (Path entry : entries) {
      Folders.delete(entry);
    }
  }

  /** Moves the files that a driver left in its working folder into the run's folder. */
  static void collect(Path workingFolder, Path folder) throws IOException {
    for (Path entry : Folders.entries(workingFolder)) {
      String name = entry.getFileName().toString();
      boolean taken = name.equals(CASES) || Files.exists(folder.resolve(name));
      Files.move(entry, folder.resolve(taken ? name + ".driver" : name));
    }
  }
}
