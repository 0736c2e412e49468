package dev.partwise.mojo;

/** The POM or the command line asks for something that cannot be done; the message says what. */
final class ConfigurationException extends RuntimeException {
  private static final long serialVersionUID = 1L;

  ConfigurationException(String message) {
    super(message);
  }
}
