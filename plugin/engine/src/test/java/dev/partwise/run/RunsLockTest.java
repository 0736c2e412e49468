package dev.partwise.run;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RunsLockTest {
  @Test
  void anAttemptThatFailedDoesNotPassForHoldingTheLock(@TempDir Path folder) throws IOException {
    try (RunsLock held = new RunsLock(folder.resolve(".lock"), () -> {});
        RunsLock waiting = new RunsLock(folder.resolve(".lock"), () -> {})) {
      held.acquire();

      // Within one JVM, the second lock throws this exception instead of blocking.
      assertThatThrownBy(waiting::acquire).isInstanceOf(OverlappingFileLockException.class);
      assertThatThrownBy(waiting::acquire).isInstanceOf(OverlappingFileLockException.class);
    }
  }
}
