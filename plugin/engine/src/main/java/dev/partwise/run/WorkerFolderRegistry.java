package dev.partwise.run;

import dev.partwise.protocol.WorkerFolder;
import dev.partwise.protocol.files.Folders;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/**
 * Creates the workers' folders in the system's temporary folder. Each is registered in the project,
 * so that the next build can delete the folders that a killed build left behind.
 *
 * @param notes the folder that contains an empty file named after each worker folder
 */
record WorkerFolderRegistry(Path notes) {

  private static final String PREFIX = "partwise-";

  WorkerFolder create() throws IOException {
    WorkerFolder workerFolder = new WorkerFolder(Files.createTempDirectory(PREFIX).toRealPath());
    Files.createFile(Files.createDirectories(notes).resolve(workerFolder.name()));
    Files.createDirectory(workerFolder.site());
    Files.createDirectory(workerFolder.temp());
    return workerFolder;
  }

  /** Deletes a worker's folder. After Ctrl-C, the build and a shutdown hook may both call this. */
  synchronized void remove(WorkerFolder workerFolder) throws IOException {
    Folders.delete(workerFolder.path());
    // A worker renames its folder before deleting it, and may have been killed between the
    // two steps. So delete the renamed folder too.
    Folders.delete(workerFolder.abandoned());
    Files.deleteIfExists(notes.resolve(workerFolder.name()));
  }

  /**
   * Deletes the folders, and kills the processes, that earlier builds left behind. Call this only
   * while no other build of the project is running.
   */
  void removeLeftovers() throws IOException {
    for (Path note : Folders.entries(notes)) {
      String name = note.getFileName().toString();
      if (name.matches(PREFIX + "\\d+")) {
        StrayProcesses.kill(name);
        remove(new WorkerFolder(Path.of(System.getProperty("java.io.tmpdir"), name)));
      }
    }
  }
}
