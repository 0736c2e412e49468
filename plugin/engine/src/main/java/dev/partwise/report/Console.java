package dev.partwise.report;

/** Where the lines of a report go. */
public interface Console {
  void info(String line);

  void warn(String line);

  void error(String line);
}
