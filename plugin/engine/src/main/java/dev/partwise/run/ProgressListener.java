package dev.partwise.run;

import dev.partwise.protocol.Progress;
import java.io.IOException;
import java.time.Duration;
import org.jspecify.annotations.Nullable;

/** Is told twice a second that a job still runs. */
public interface ProgressListener {
  /** Takes a null {@code progress} while the driver has no job running. */
  void stillRunning(Duration elapsed, @Nullable Progress progress) throws IOException;
}
