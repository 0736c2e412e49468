package dev.partwise.fork;

import dev.partwise.job.Folders;
import dev.partwise.job.Scratch;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/**
 * Makes workers' folders among the system's temporary files. Each is noted in the project, so that
 * the next build can remove what a build that was killed has left.
 *
 * @param notes holds an empty file with the name of each
 */
record ScratchFolders(Path notes) {

  private static final String PREFIX = "partwise-";

  Scratch create() throws IOException {
    Scratch scratch = new Scratch(Files.createTempDirectory(PREFIX).toRealPath());
    Files.createFile(Files.createDirectories(notes).resolve(scratch.name()));
    Files.createDirectory(scratch.site());
    Files.createDirectory(scratch.temp());
    return scratch;
  }

  void remove(Scratch scratch) throws IOException {
    Folders.delete(scratch.folder());
    Files.deleteIfExists(notes.resolve(scratch.name()));
  }

  /** May be called only while no other build of the project runs. */
  void removeLeftovers() throws IOException {
    for (Path note : Folders.entries(notes)) {
      String name = note.getFileName().toString();
      if (name.matches(PREFIX + "\\d+")) {
        StrayProcesses.kill(name);
        remove(new Scratch(Path.of(System.getProperty("java.io.tmpdir"), name)));
      }
    }
  }
}
