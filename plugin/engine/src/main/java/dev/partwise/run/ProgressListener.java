package dev.partwise.run;

import dev.partwise.protocol.Progress;
import java.io.IOException;
import java.time.Duration;
import org.jspecify.annotations.Nullable;

/** Is notified twice a second while a driver is running. */
public interface ProgressListener {
  /**
   * Called while the driver runs.
   *
   * @param progress the progress of the current job, or null if no job is running
   */
  void stillRunning(Duration elapsed, @Nullable Progress progress) throws IOException;
}
