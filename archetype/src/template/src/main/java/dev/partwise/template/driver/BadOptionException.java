package dev.partwise.template.driver;

/** A Hadoop property has a value that the job cannot work with. */
public final class BadOptionException extends IllegalArgumentException {
  private static final long serialVersionUID = 1L;

  public BadOptionException(String name, Object value, String needed) {
    super("The property " + name + " is \"" + value + "\", but must be " + needed + ".");
  }
}
