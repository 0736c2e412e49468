package dev.partwise.junit.workers;

import java.io.IOException;
import java.io.UncheckedIOException;
import org.junit.platform.launcher.LauncherSession;
import org.junit.platform.launcher.LauncherSessionListener;

/**
 * Ends the workers in good order after the last test. Without a launcher of JUnit's, they end with
 * the test's JVM.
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
