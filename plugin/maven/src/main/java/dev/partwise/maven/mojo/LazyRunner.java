package dev.partwise.maven.mojo;

import dev.partwise.goal.ForkedJobRunner;
import dev.partwise.job.ConfigurationException;
import java.io.Closeable;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** A module's workers, which are set up only if it has a job to run. */
final class LazyRunner implements Closeable {
  /** Sets the workers up. */
  interface Opener {
    ForkedJobRunner open() throws IOException;
  }

  private final Opener opener;
  private @Nullable ForkedJobRunner runner;

  LazyRunner(Opener opener) {
    this.opener = opener;
  }

  /** Starts the first JVM, which then gets ready while the jobs are planned. */
  void startJvm() throws IOException {
    try {
      get().workers().startUsualJvm();
    } catch (ConfigurationException e) {
      // It is thrown again later, unless the declarations of the jobs have a mistake to report
      // first.
    }
  }

  ForkedJobRunner get() throws IOException {
    if (runner == null) {
      runner = opener.open();
    }
    return runner;
  }

  @Override
  public void close() throws IOException {
    if (runner != null) {
      runner.close();
    }
  }
}
