package dev.partwise.report;

/** Receives the lines of a console report, each at a log level. */
public interface Console {
  void info(String line);

  void warn(String line);

  void error(String line);
}
