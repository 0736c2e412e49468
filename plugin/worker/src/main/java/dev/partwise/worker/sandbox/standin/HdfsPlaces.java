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
 * Keeps what a run puts on {@link DefaultFileSystem#HDFS} apart from its local files. What was on
 * this machine before the run counts as uploaded.
 */
public final class HdfsPlaces {
  /** Holds the working folder on HDFS. */
  static final Path HOME = WorkingFolder.PATH.resolve("on-hdfs");

  private static final Path INPUT = WorkingFolder.PATH.resolve(RunFiles.INPUT);

  private HdfsPlaces() {}

  /** Returns where a file of the working folder has its namesake on HDFS. Both have the sample. */
  public static Path onHdfs(Path local) {
    return local.startsWith(WorkingFolder.PATH)
            && !local.startsWith(INPUT)
            && !local.startsWith(HOME)
        ? HOME.resolve(WorkingFolder.PATH.relativize(local))
        : local;
  }

  /** Makes the local folders of those files in the output that a driver is given as local ones. */
  static void prepare(RunRequest request) throws IOException {
    Files.createDirectories(HOME);
    // Hadoop looks at the folders above a cache file.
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

  /** Moves what only the local disk has to its namesake on HDFS. */
  static void merge(Path local, Path onHdfs) throws IOException {
    if (Files.exists(local) && Files.notExists(onHdfs)) {
      Files.move(local, onHdfs);
    } else if (Files.isDirectory(onHdfs) && !local.equals(onHdfs)) {
      for (Path entry : Folders.entries(local)) {
        merge(entry, onHdfs.resolve(entry.getFileName()));
      }
    }
  }

  /** Any host has the working folder and the uploads, since a driver may name its own. */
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

  /** Returns the local file that a driver's author would take this one for. */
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
