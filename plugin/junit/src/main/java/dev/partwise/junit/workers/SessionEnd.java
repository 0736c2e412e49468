package dev.partwise.junit.workers;

import java.io.IOException;
import java.io.UncheckedIOException;
import org.junit.platform.launcher.LauncherSession;
import org.junit.platform.launcher.LauncherSessionListener;

/**
 * Shuts down the worker JVMs cleanly after the last test. If the tests do not run through JUnit's
 * launcher, the workers stop when the test's JVM exits.
 */
public final class SessionEnd implements LauncherSessionListener {
  @Override
  public void launcherSessionClosed(LauncherSession session) {
    try {
      WorkerSlot.closeIdle();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
