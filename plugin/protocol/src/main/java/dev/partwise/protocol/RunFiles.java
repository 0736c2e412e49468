package dev.partwise.protocol;

/**
 * The names of the files and folders through which the worker JVM and Maven's JVM exchange a run's
 * data.
 */
public final class RunFiles {
  /** The name of the input folder in a driver's working folder. */
  public static final String INPUT = "input";

  public static final String OUTPUT = "output";

  /**
   * The name of the file that captures what the driver printed. It is written only if the POM has
   * an assertion on that text.
   */
  public static final String PRINTED = ".printed";

  /**
   * The name of the folder for a second copy of a run's output, formatted in this machine's time
   * zone and locale. Older releases of Partwise formatted the files in {@code expected/} that way.
   * Those older files are compared with this copy.
   */
  public static final String LOCAL_TEXT = ".local-text";

  private RunFiles() {}
}
