package dev.partwise.job;

/**
 * Thrown when the POM or the command line is invalid, or asks for something that cannot be done.
 */
public final class ConfigurationException extends RuntimeException {
  private static final long serialVersionUID = 1L;

  public ConfigurationException(String message) {
    super(message);
  }
}
