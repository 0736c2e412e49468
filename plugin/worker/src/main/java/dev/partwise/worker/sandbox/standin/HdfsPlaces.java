package dev.partwise.worker.sandbox.standin;

import dev.partwise.protocol.HdfsPaths;
import dev.partwise.protocol.RunFiles;
import dev.partwise.protocol.RunRequest;
import dev.partwise.protocol.files.Folders;
import dev.partwise.worker.driver.log.WorkingFolder;
import dev.partwise.worker.hook.RunContext;
import java.io.File;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/**
 * Maps paths on the simulated HDFS ({@link DefaultFileSystem#HDFS}) to local folders that are
 * separate from the run's local files. Files that existed on this machine before the run are
 * treated as if they had been uploaded.
 */
public final class HdfsPlaces {
  /** The local folder that stores the driver's HDFS working directory. */
  static final Path HOME = WorkingFolder.PATH.resolve("on-hdfs");

  private static final Path INPUT = WorkingFolder.PATH.resolve(RunFiles.INPUT);

  private HdfsPlaces() {}

  /**
   * Maps a file in the driver's local working folder to the place where the simulated HDFS stores
   * the file of the same name. Paths in the job's test input are returned unchanged, because both
   * file systems share that input.
   */
  public static Path onHdfs(Path local) {
    return local.startsWith(WorkingFolder.PATH)
            && !local.startsWith(INPUT)
            && !local.startsWith(HOME)
        ? HOME.resolve(WorkingFolder.PATH.relativize(local))
        : local;
  }

  /**
   * Creates the folders that the simulated HDFS needs. If an argument or property names a file
   * inside the output folder, that file's parent folder is also created on the local disk.
   */
  static void prepare(RunRequest request) throws IOException {
    Files.createDirectories(HOME);
    // Hadoop checks the parent folders of a cache file, so this folder must exist.
    Files.createDirectories(Path.of(StandIns.FOLDER + HdfsPaths.UPLOADS));
    List<String> words = new ArrayList<>(request.program().args());
    words.addAll(request.program().properties().values());
    for (String word : words) {
      String path = word.substring(word.indexOf('=') + 1);
      if (path.startsWith(request.data().output() + "/")) {
        new File(path).getParentFile().mkdirs();
      }
    }
  }

  /** Moves the files that exist only on the local disk to the same paths on the simulated HDFS. */
  static void merge(Path local, Path onHdfs) throws IOException {
    if (Files.exists(local) && Files.notExists(onHdfs)) {
      Files.move(local, onHdfs);
    } else if (Files.isDirectory(onHdfs) && !local.equals(onHdfs)) {
      for (Path entry : Folders.entries(local)) {
        merge(entry, onHdfs.resolve(entry.getFileName()));
      }
    }
  }

  /**
   * Whether a URI is on the simulated HDFS. Paths in the HDFS working directory and in the folder
   * of uploaded files always are. Their host is ignored, because a driver may hard-code the address
   * of its name node.
   */
  static boolean has(URI uri) {
    return DefaultFileSystem.HDFS.isAt(uri)
        || isBelow(uri.getPath(), HdfsPaths.WORKING_FOLDER)
        || isBelow(uri.getPath(), HdfsPaths.UPLOADS);
  }

  static WrittenPath locate(URI uri) {
    Path local = localNamesake(uri);
    Path workerFolder = RunContext.current().workerFolder().path();
    Path key =
        local.startsWith(workerFolder)
            ? HOME.resolve(".worker").resolve(workerFolder.relativize(local))
            : onHdfs(local);
    boolean uploaded =
        !key.startsWith(WorkingFolder.PATH)
            && (Files.isDirectory(key) || (Files.exists(key) && !JobPaths.current().isNew(key)));
    return new WrittenPath(key, uri.toString(), !uploaded);
  }

  /**
   * Returns the local file that has the same path as an HDFS URI. If the HDFS path does not exist,
   * the driver's author may have meant this file.
   */
  static Path localNamesake(URI uri) {
    String path = uri.getPath();
    if (isBelow(path, HdfsPaths.WORKING_FOLDER)) {
      return Path.of(WorkingFolder.PATH + path.substring(HdfsPaths.WORKING_FOLDER.length()));
    }
    String absolute =
        isBelow(path, HdfsPaths.UPLOADS) ? "/" + path.substring(HdfsPaths.UPLOADS.length()) : path;
    return new File(absolute).getAbsoluteFile().toPath();
  }

  private static boolean isBelow(String path, String folder) {
    return (path + "/").startsWith(folder + "/");
  }
}
