package dev.partwise.it.harness;

import dev.partwise.report.Console;
import dev.partwise.report.ConsoleReport;
import java.nio.file.Path;

/** Keeps what a goal shows on the console. */
final class Transcript implements Console {
  private final StringBuilder text = new StringBuilder();

  /** Returns a report that writes here. */
  ConsoleReport report(boolean brief, Path folder) {
    return new ConsoleReport(this, new ConsoleReport.Style(brief, true, true), folder);
  }

  void clear() {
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
