package dev.partwise.job;

/** The POM or the command line asks for something that cannot be done; the message says what. */
public final class ConfigurationException extends RuntimeException {
  private static final long serialVersionUID = 1L;

  public ConfigurationException(String message) {
    super(message);
  }
}
