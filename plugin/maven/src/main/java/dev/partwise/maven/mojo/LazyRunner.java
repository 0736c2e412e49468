package dev.partwise.maven.mojo;

import dev.partwise.goal.ForkedJobRunner;
import dev.partwise.job.ConfigurationException;
import java.io.Closeable;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/**
 * Creates a module's job runner on first use, so that a module without jobs starts no JVM to run
 * them.
 */
final class LazyRunner implements Closeable {
  /** Creates the runner. */
  interface Opener {
    ForkedJobRunner open() throws IOException;
  }

  private final Opener opener;
  private @Nullable ForkedJobRunner runner;

  LazyRunner(Opener opener) {
    this.opener = opener;
  }

  /** Starts the first worker JVM early, so that it boots while the jobs are planned. */
  void startJvm() throws IOException {
    try {
      get().workers().startUsualJvm();
    } catch (ConfigurationException e) {
      // Ignore the exception here, so that mistakes in the job declarations are reported
      // first. The next call of get() throws it again.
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
