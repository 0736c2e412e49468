package dev.partwise.worker.driver.log;

import java.io.File;
import java.nio.file.Path;

/** The folder that a driver runs in. Its files move after the run, so messages do not name it. */
public final class WorkingFolder {
  public static final Path PATH = Path.of("").toAbsolutePath();

  /** Starts the name of an attempt's own folder, which is in the worker's and mirrors the disk. */
  public static final String CONTAINER = "container-";

  private WorkingFolder() {}

  /** Returns the text with every path in this folder made relative. */
  public static String relativize(String text) {
    return text.replaceAll("[^\\s:]*partwise-\\d+/" + CONTAINER + "\\d+", "")
        .replace("file:" + PATH.toUri().getPath(), "")
        .replace(PATH + File.separator, "");
  }

  /** Returns a path as findings show it. */
  public static String show(Path path) {
    return path.startsWith(PATH) && !path.equals(PATH)
        ? PATH.relativize(path).toString().replace(File.separatorChar, '/')
        : path.toString();
  }
}
