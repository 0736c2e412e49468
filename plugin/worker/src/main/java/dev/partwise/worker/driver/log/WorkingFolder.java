package dev.partwise.worker.driver.log;

import java.io.File;
import java.nio.file.Path;

/**
 * The driver's working folder. Its files are moved after the run, so messages show paths relative
 * to it.
 */
public final class WorkingFolder {
  public static final Path PATH = Path.of("").toAbsolutePath();

  /**
   * The name prefix of the private folder that a task attempt gets when YARN containers are
   * simulated. The attempt's access to a file such as {@code /a/b} is redirected to {@code a/b} in
   * that folder.
   */
  public static final String CONTAINER = "container-";

  private WorkingFolder() {}

  /** Returns the text with every path in the working folder made relative. */
  public static String relativize(String text) {
    return text.replaceAll("[^\\s:]*partwise-\\d+/" + CONTAINER + "\\d+", "")
        .replace("file:" + PATH.toUri().getPath(), "")
        .replace(PATH + File.separator, "");
  }

  /**
   * Formats a path for a finding: relative if it is inside the working folder, and otherwise
   * unchanged.
   */
  public static String show(Path path) {
    return path.startsWith(PATH) && !path.equals(PATH)
        ? PATH.relativize(path).toString().replace(File.separatorChar, '/')
        : path.toString();
  }
}
