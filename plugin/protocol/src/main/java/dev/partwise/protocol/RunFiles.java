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
   * The file in a run's folder that captures what the driver printed, if a rule checks that text.
   */
  public static final String PRINTED = ".printed";

  /**
   * The folder for a copy of a run's records, formatted in this machine's time zone and locale.
   * Older releases of Partwise recorded {@code expected/} in that form.
   */
  public static final String LOCAL_TEXT = ".local-text";

  private RunFiles() {}
}
