package dev.partwise.mojo;

import org.apache.maven.plugins.annotations.Parameter;

/** A goal that is one of a build's tests, and is skipped along with the others. */
abstract class TestMojo extends JobsMojo {
  /** Skips the jobs along with the tests. */
  @Parameter(property = "skipTests", defaultValue = "false")
  boolean skipTests;

  /** Skips the jobs along with the integration tests. */
  @Parameter(property = "skipITs", defaultValue = "false")
  boolean skipITs;

  /** Skips the jobs when tests are neither compiled nor run. */
  @Parameter(property = "maven.test.skip", defaultValue = "false")
  boolean mavenTestSkip;

  @Override
  boolean isSkipped() {
    return skip || skipTests || skipITs || mavenTestSkip;
  }
}
