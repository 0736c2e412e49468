package dev.partwise.protocol;

/**
 * The names of the files and folders in which a worker and the engine hand each other a run's data.
 */
public final class RunFiles {
  /** The names that a driver finds in its working folder. */
  public static final String INPUT = "input";

  public static final String OUTPUT = "output";

  /** The file in a run's folder with what the driver printed, if a rule asks for that. */
  public static final String PRINTED = ".printed";

  /**
   * The folder for a run's records as they print in this machine's time zone and locale, which is
   * how older releases recorded them.
   */
  public static final String LOCAL_TEXT = ".local-text";

  private RunFiles() {}
}
