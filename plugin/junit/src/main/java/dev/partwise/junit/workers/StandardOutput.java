package dev.partwise.junit.workers;

import dev.partwise.report.Console;

/** Prints a job's progress and warnings to the test's standard output. */
final class StandardOutput implements Console {
  @Override
  public void info(String line) {
    System.out.println(line);
  }

  @Override
  public void warn(String line) {
    info(line);
  }

  @Override
  public void error(String line) {
    info(line);
  }
}
