package dev.partwise.report;

import java.nio.file.Path;

/** A console that collects its lines in a string. */
public final class Transcript implements Console {
  private final StringBuilder text = new StringBuilder();

  /**
   * Returns a console report that prints to this transcript, and shows paths relative to the given
   * folder.
   */
  public ConsoleReport report(boolean brief, Path folder) {
    return new ConsoleReport(this, new ConsoleReport.Style(brief, true, true), folder);
  }

  public void clear() {
    text.setLength(0);
  }

  @Override
  public void info(String line) {
    text.append(line).append('\n');
  }

  @Override
  public void warn(String line) {
    info(line);
  }

  @Override
  public void error(String line) {
    info(line);
  }

  @Override
  public String toString() {
    return text.toString();
  }
}
